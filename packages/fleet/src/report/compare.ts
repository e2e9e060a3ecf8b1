import { percent } from "@flotilla/report/text";
import type { Comparison, Edit } from "../analysis/compare.ts";
import type { Ship, Stat } from "../ship.ts";
import { countOf, STATS } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import {
  chanceInWords,
  cutNote,
  describeTeams,
  type FleetReport,
  MOST_ROWS,
  points,
  SIDE_NAMES,
  WINNERS,
} from "./words.ts";

const EDITS_CHARTED = 20;

const nameOf = ({ before, after }: Edit): string => ((after ?? before) as Ship).name;

function whatChanged({ before, after }: Edit): string {
  if (!before || !after) return after ? "added" : "dropped";
  const shown = (ship: Ship, stat: Stat): number | string =>
    stat === "count" ? countOf(ship) : (ship[stat] ?? "none");
  return STATS.filter((stat) => shown(before, stat) !== shown(after, stat))
    .map((stat) => `${stat} ${shown(before, stat)} to ${shown(after, stat)}`)
    .join(", ");
}

export function compareReport(matchup: Matchup, { before, after, edits }: Comparison): FleetReport {
  const moved = after.rebel - before.rebel;
  const summed = edits.reduce((sum, { shift }) => sum + (shift ?? 0), 0);
  const charted = edits.filter(({ shift }) => shift !== null).slice(0, EDITS_CHARTED);
  const series = [
    {
      name: "With that edit alone",
      points: charted.map(({ shift }, index) => [index + 1, 100 * (before.rebel + (shift ?? 0))] as const),
      labels: charted.map(nameOf),
    },
    { name: "Before", points: [[0, 100 * before.rebel] as const] },
    { name: "After them all", points: [[charted.length + 1, 100 * after.rebel] as const] },
  ];
  const editSection = {
    heading: "What each edit does alone",
    text: `Alone they add up to ${points(summed)} points. The other ${points(moved - summed)} come from how they act together, or from the ships' order.${cutNote(edits.length)}`,
    charts: [
      {
        kind: "scatter",
        xLabel: "Edits, largest first",
        yLabel: "Rebel chance, %",
        series,
        fair: 50,
      } as const,
    ],
    table: {
      head: ["Ship", "Side", "Edit", "Rebel chance"],
      rows: edits
        .slice(0, MOST_ROWS)
        .map((edit) => [
          nameOf(edit),
          SIDE_NAMES[edit.side],
          whatChanged(edit),
          edit.shift === null ? "-" : points(edit.shift),
        ]),
    },
  };
  const rows = WINNERS.map((winner) => [
    SIDE_NAMES[winner],
    percent(before[winner]),
    percent(after[winner]),
    points(after[winner] - before[winner]),
  ]);
  return {
    title: "Old rosters against new",
    conclusion: `The Rebels' chance goes from ${chanceInWords(before)} to ${chanceInWords(after)}. ${
      edits.length > 0
        ? `The edit that does most alone is ${nameOf(edits[0])}: ${whatChanged(edits[0])}.`
        : "No ship's figures differ."
    }`,
    settings: { Teams: describeTeams(matchup) },
    sections: [
      { heading: "Who wins", table: { head: ["Winner", "Before", "After", "Points"], rows } },
      ...(edits.length > 0 ? [editSection] : []),
    ],
    csv: () => [
      ["side", "name", "edit", "rebel_before", "rebel_after"],
      [null, null, "all", before.rebel, after.rebel],
      ...edits.map((edit) => [
        edit.side,
        nameOf(edit),
        whatChanged(edit),
        before.rebel,
        edit.shift === null ? null : before.rebel + edit.shift,
      ]),
    ],
  };
}
