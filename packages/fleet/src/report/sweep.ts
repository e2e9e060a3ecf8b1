import type { Chart } from "@flotilla/report";
import { bar } from "@flotilla/report/text";
import { least } from "d3-array";
import {
  type Change,
  formatAmount,
  formatParameter,
  type Proposal,
  parseChange,
} from "../analysis/change.ts";
import type { Sweep } from "../analysis/sweep.ts";
import { gapFrom } from "../chances.ts";
import { ruleOf } from "../rules/index.ts";
import { kindOfStat } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import {
  chanceInWords,
  chanceText,
  cutNote,
  endingsShown,
  type FleetReport,
  MOST_ROWS,
  marginColumns,
  methodOf,
  nameOf,
  sampledNote,
  settingsOf,
  theChance,
} from "./words.ts";

function lastChanges({ names }: Matchup, { set }: Proposal, axes: number): Change[] {
  return set.slice(-axes).map((text) => parseChange(text, names));
}

/** A line chart of the Rebels' chance. The x axis is the value of each point's last change. */
export function curveOf(matchup: Matchup, points: readonly Proposal[], target: number): Chart {
  const changes = points.map((point) => lastChanges(matchup, point, 1)[0]);
  const [{ kind, stat }] = changes;
  const isShare = kind === "set" && kindOfStat(stat).form === "share";
  return {
    kind: "line",
    xLabel:
      formatParameter(changes[0]) +
      (kind === "shift" ? ", steps" : kind === "percent" || isShare ? ", %" : ""),
    yLabel: "Chance, %",
    series: [
      {
        name: nameOf(matchup, "rebel"),
        points: points.map(({ rebel }, index) => [changes[index].value * (isShare ? 100 : 1), 100 * rebel]),
      },
    ],
    fair: 100 * target,
  };
}

function gridOf(matchup: Matchup, { points }: Sweep): Chart {
  const [down, across] = lastChanges(matchup, points[0], 2).map(formatParameter);
  const rowLabels = [...new Set(points.map((point) => formatAmount(lastChanges(matchup, point, 2)[0])))];
  const width = points.length / rowLabels.length;
  return {
    kind: "heat",
    title: `${theChance(matchup)}, with ${down} down and ${across} across. The fair line is outlined`,
    rowLabels,
    columnLabels: points.slice(0, width).map((point) => formatAmount(lastChanges(matchup, point, 1)[0])),
    values: rowLabels.map((_, row) =>
      points.slice(row * width, (row + 1) * width).map(({ rebel }) => 100 * rebel),
    ),
    fair: 50,
  };
}

/** `axes` is how many stats were varied. */
export function sweepReport(matchup: Matchup, sweep: Sweep, axes: number): FleetReport {
  const { points } = sweep;
  const parameters = lastChanges(matchup, points[0], axes).map(formatParameter);
  const valuesOf = (point: Proposal): string[] => lastChanges(matchup, point, axes).map(formatAmount);
  const fairest = least(points, (point) => gapFrom(point, 0.5)) as Proposal;
  const byChance = points.toSorted((a, b) => a.rebel - b.rebel);
  const [lowest, highest] = [byChance[0], byChance[points.length - 1]].map((point) =>
    chanceText(point, "rebel"),
  );
  const [shown, { endings }, margins] = [
    endingsShown(matchup, points),
    ruleOf(matchup),
    marginColumns(points),
  ];
  return {
    title: `${methodOf(points)} odds by value`,
    conclusion: `${theChance(matchup)} runs from ${lowest} to ${highest}. It is nearest to even, at ${chanceInWords(fairest)}, with ${fairest.set.slice(-axes).join(" and ")}.${sampledNote(points)}`,
    settings: settingsOf(matchup, points),
    sections: [
      {
        heading: "Who wins",
        text: cutNote(points.length).trim(),
        charts: [axes === 1 ? curveOf(matchup, points, 0.5) : gridOf(matchup, sweep)],
        table: {
          head: [
            ...parameters,
            ...shown.map((ending) => nameOf(matchup, ending)),
            `${nameOf(matchup, "rebel")} chance`,
          ],
          best: points.indexOf(fairest),
          rows: points
            .slice(0, MOST_ROWS)
            .map((point) => [
              ...valuesOf(point),
              ...shown.map((ending) => chanceText(point, ending)),
              bar(point.rebel, 12),
            ]),
        },
      },
    ],
    csv: () => [
      [...parameters, ...endings, ...margins.head],
      ...points.map((point) => [
        ...valuesOf(point),
        ...endings.map((ending) => point[ending] ?? 0),
        ...margins.cellsOf(point),
      ]),
    ],
  };
}
