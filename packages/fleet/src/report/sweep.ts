import type { Chart } from "@flotilla/report";
import { bar, percent } from "@flotilla/report/text";
import type { Proposal } from "../analysis/balance.ts";
import type { Change } from "../analysis/change.ts";
import { makeAmount, makeParameter, parseChange } from "../analysis/change.ts";
import type { Sweep } from "../analysis/sweep.ts";
import { gapFrom } from "../chances.ts";
import type { Matchup } from "../teams.ts";
import {
  chanceInWords,
  cutNote,
  describeTeams,
  type FleetReport,
  MOST_ROWS,
  SIDE_NAMES,
  WINNERS,
} from "./words.ts";

const lastChanges = ({ set }: Proposal, axes: number): Change[] => set.slice(-axes).map(parseChange);

/** The Rebels' chance against the value of each point's last change. */
export function curveOf(points: readonly Proposal[], target: number): Chart {
  const [change] = lastChanges(points[0], 1);
  return {
    kind: "line",
    xLabel: makeParameter(change) + (change.isPercent ? ", %" : ""),
    yLabel: "Chance, %",
    series: [
      {
        name: SIDE_NAMES.rebel,
        points: points.map((point) => [lastChanges(point, 1)[0].value, 100 * point.rebel]),
      },
    ],
    fair: 100 * target,
  };
}

function gridOf({ points }: Sweep): Chart {
  const [down, across] = lastChanges(points[0], 2).map(makeParameter);
  const rowLabels = [...new Set(points.map((point) => makeAmount(lastChanges(point, 2)[0])))];
  const width = points.length / rowLabels.length;
  return {
    kind: "heat",
    title: `The Rebels' chance, with ${down} down and ${across} across. The fair line is outlined`,
    rowLabels,
    columnLabels: points.slice(0, width).map((point) => makeAmount(lastChanges(point, 1)[0])),
    values: rowLabels.map((_, row) =>
      points.slice(row * width, (row + 1) * width).map(({ rebel }) => 100 * rebel),
    ),
    fair: 50,
  };
}

/** `axes` is how many stats were varied. */
export function sweepReport(matchup: Matchup, sweep: Sweep, axes: number): FleetReport {
  const { points } = sweep;
  const parameters = lastChanges(points[0], axes).map(makeParameter);
  const valuesOf = (point: Proposal): string[] => lastChanges(point, axes).map(makeAmount);
  const fairest = points.reduce((best, point) => (gapFrom(point, 0.5) < gapFrom(best, 0.5) ? point : best));
  const chances = points.map(({ rebel }) => rebel);
  return {
    title: "Exact odds by value",
    conclusion: `The Rebels' chance runs from ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}. It is nearest to even, at ${chanceInWords(fairest)}, with ${fairest.set.slice(-axes).join(" and ")}.`,
    settings: { Teams: describeTeams(matchup) },
    sections: [
      {
        heading: "Who wins",
        text: cutNote(points.length).trim(),
        charts: [axes === 1 ? curveOf(points, 0.5) : gridOf(sweep)],
        table: {
          head: [...parameters, ...WINNERS.map((winner) => SIDE_NAMES[winner]), "Rebel chance"],
          best: points.indexOf(fairest),
          rows: points
            .slice(0, MOST_ROWS)
            .map((point) => [
              ...valuesOf(point),
              ...WINNERS.map((winner) => percent(point[winner])),
              bar(point.rebel, 12),
            ]),
        },
      },
    ],
    csv: () => [
      [...parameters, ...WINNERS],
      ...points.map((point) => [...valuesOf(point), ...WINNERS.map((winner) => point[winner])]),
    ],
  };
}
