import { sum } from "d3-array";
import type { Comparison, Edit } from "../analysis/compare.ts";
import { marginOf } from "../chances.ts";
import type { Ship } from "../ship.ts";
import { type Stat, statsIn, statText } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import {
  chanceInWords,
  chanceText,
  cutNote,
  endingsShown,
  type FleetReport,
  MOST_ROWS,
  nameOf,
  points,
  sampledNote,
  settingsOf,
  theChance,
} from "./words.ts";

const EDITS_CHARTED = 20;

const shipName = ({ before, after }: Edit): string => ((after ?? before) as Ship).name;

function whatChanged({ before, after }: Edit): string {
  if (!before || !after) return after ? "added" : "dropped";
  const shown = (ship: Ship, stat: Stat | "type"): string =>
    (stat === "type" ? ship.type : statText(ship, stat)) || "none";
  return [...statsIn([before, after]), "type" as const]
    .filter((stat) => shown(before, stat) !== shown(after, stat))
    .map((stat) => `${stat} ${shown(before, stat)} to ${shown(after, stat)}`)
    .join(", ");
}

export function compareReport(matchup: Matchup, { before, after, edits }: Comparison): FleetReport {
  const chanceHead = `${nameOf(matchup, "rebel")} chance`;
  // A shift is the difference of two samples, so it has the errors of both.
  const noise = Math.hypot(marginOf(before, "rebel"), marginOf(after, "rebel"));
  const moved = after.rebel - before.rebel;
  const summed = sum(edits, ({ shift }) => shift ?? 0);
  const charted = edits.filter(({ shift }) => shift !== null).slice(0, EDITS_CHARTED);
  const series = [
    {
      name: "With that edit alone",
      points: charted.map(({ shift }, index) => [index + 1, 100 * (before.rebel + (shift ?? 0))] as const),
      labels: charted.map(shipName),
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
        yLabel: `${chanceHead}, %`,
        series,
        fair: 50,
      } as const,
    ],
    table: {
      head: ["Ship", "Side", "Edit", chanceHead],
      rows: edits
        .slice(0, MOST_ROWS)
        .map((edit) => [
          shipName(edit),
          nameOf(matchup, edit.side),
          whatChanged(edit),
          edit.shift === null ? "-" : points(edit.shift) + (noise > 0 ? ` ±${(100 * noise).toFixed(2)}` : ""),
        ]),
    },
  };
  const rows = endingsShown(matchup, [before, after]).map((ending) => [
    nameOf(matchup, ending),
    chanceText(before, ending),
    chanceText(after, ending),
    points((after[ending] ?? 0) - (before[ending] ?? 0)),
  ]);
  return {
    title: "Old rosters against new",
    conclusion: `${theChance(matchup)} goes from ${chanceInWords(before)} to ${chanceInWords(after)}. ${
      edits.length > 0
        ? `The edit that does most alone is ${shipName(edits[0])}: ${whatChanged(edits[0])}.`
        : "No ship's figures differ."
    }${sampledNote([before, after])}`,
    settings: settingsOf(matchup, [before, after]),
    sections: [
      { heading: "Who wins", table: { head: ["Winner", "Before", "After", "Points"], rows } },
      ...(edits.length > 0 ? [editSection] : []),
    ],
    csv: () => [
      ["side", "name", "edit", "rebel_before", "rebel_after"],
      [null, null, "all", before.rebel, after.rebel],
      ...edits.map((edit) => [
        matchup.names?.[edit.side] ?? edit.side,
        shipName(edit),
        whatChanged(edit),
        before.rebel,
        edit.shift === null ? null : before.rebel + edit.shift,
      ]),
    ],
  };
}
