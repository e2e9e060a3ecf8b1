import type { Section } from "@flotilla/report";
import type { CsvRow } from "@flotilla/report/csv";
import { bar, count, type Table } from "@flotilla/report/text";
import type { Ranking, ShipWorth } from "../analysis/rank.ts";
import { ruleOf } from "../rules/index.ts";
import { type BySide, countOf, FILE_ORDER, SIDES, type Side } from "../ship.ts";
import { notationOf } from "../stats.ts";
import { hasFixedTeam, type Matchup, teamChoiceOf } from "../teams.ts";
import {
  cutNote,
  type FleetReport,
  hasAny,
  MOST_ROWS,
  nameOf,
  points,
  SAMPLED_KEY,
  settingsOf,
  withMargin,
} from "./words.ts";

const COST_KEY =
  " Per cost is how much better a team does with the ship than without it, divided by its cost. A ship is beaten by one that is better in attack, defense or cost, no worse in the other two, and otherwise the same.";

/** A chance this near to 0 or to 1 has little room to move. */
const NEARLY_DECIDED = 0.02;
const DECIDED_KEY =
  " Chances this near 0% or 100% hide how much a strong ship adds, so Per cost can mislead. Make the sides more even, and rank again.";

function shipTable({ ships, margin = 0 }: Ranking): Table {
  const [best, worst] = [ships[0].winChance, ships[ships.length - 1].winChance];
  const hasCosts = hasAny(ships, "cost");
  const lastCells = ({ winChance, cost, worthForCost, beatenBy = "" }: ShipWorth): string[] =>
    hasCosts
      ? [
          cost === undefined ? "-" : `${cost}`,
          typeof worthForCost === "number" ? (100 * worthForCost).toFixed(2) : "-",
          beatenBy,
        ]
      : [bar((winChance - worst) / (best - worst || 1), 6)];
  return {
    head: ["Ship", "Atk", "Def", "Chance", "Gain", ...(hasCosts ? ["Cost", "Per cost", "Beaten by"] : [""])],
    best: 0,
    rows: ships
      .slice(0, MOST_ROWS)
      .map((ship) => [
        ship.name,
        notationOf(ship, "attack") ?? count(ship.attack),
        count(ship.defense),
        withMargin(ship.winChance, margin),
        points(ship.gain),
        ...lastCells(ship),
      ]),
  };
}

/** Phrases for how each ship was tested: `test` is for the heading, and `choice` for the conclusion. */
function roleOf(matchup: Matchup, side: Side): { test: string; choice: string } {
  const { keepsFileOrder } = ruleOf(matchup);
  if (!keepsFileOrder && teamChoiceOf(matchup, side) !== "budget")
    return { test: "when each leads", choice: "lead with" };
  if (typeof teamChoiceOf(matchup, side) === "number")
    return { test: "when each is in the team", choice: "include" };
  return { test: "with one more of each", choice: "add" };
}

function sectionsOf(matchup: Matchup, side: Side, ranking: Ranking): Section[] {
  const { baseline, ships, types, margin = 0 } = ranking;
  const name = nameOf(matchup, side);
  const team = hasFixedTeam(matchup, side) ? "the team as given" : "a random team";
  const isDecided = ships[0].winChance > 1 - NEARLY_DECIDED || ships[0].winChance < NEARLY_DECIDED;
  const costKey = isDecided ? COST_KEY + DECIDED_KEY : COST_KEY;
  const rows = types
    .slice(0, MOST_ROWS)
    .map((each) => [each.type, count(each.ships), withMargin(each.winChance, margin), points(each.gain)]);
  return [
    {
      heading: `${name} ships: the win chance ${roleOf(matchup, side).test}`,
      text: `Baseline: ${withMargin(baseline, margin)} with ${team}. Gain is in percentage points over that.${hasAny(ships, "cost") ? costKey : ""}${cutNote(ships.length)}`,
      table: shipTable(ranking),
    },
    ...(types.some(({ type }) => type)
      ? [
          {
            heading: `${name} ships by type`,
            table: { head: ["Type", "Ships", "Mean chance", "Gain"], best: 0, rows },
          },
        ]
      : []),
  ];
}

export function rankReport(matchup: Matchup, rankings: BySide<Ranking>): FleetReport {
  const isCosted = SIDES.some(
    (side) => hasAny(rankings[side].ships, "cost") || hasAny(rankings[side].ships, "count"),
  );
  const ifCosted = (cells: CsvRow): CsvRow => (isCosted ? cells : []);
  const isSampled = SIDES.some((side) => rankings[side].margin);
  const bestShips = FILE_ORDER.map((side) => {
    const { ships, margin = 0 } = rankings[side];
    const [{ name, winChance }, second] = ships;
    const best = `The best ${nameOf(matchup, side)} ship to ${roleOf(matchup, side).choice} is ${name}`;
    const doubt =
      margin > 0 && second && winChance - second.winChance < 2 * margin
        ? ` ${second.name} is too close to tell apart.`
        : "";
    return `${best}, which wins ${withMargin(winChance, margin)} of battles.${doubt}`;
  });
  return {
    title: `${isSampled ? "Sampled" : "Exact"} ranks`,
    conclusion: [...bestShips, ...(isSampled ? [SAMPLED_KEY] : [])].join(" "),
    settings: settingsOf(matchup, []),
    sections: FILE_ORDER.flatMap((side) => sectionsOf(matchup, side, rankings[side])),
    csv: () => [
      [
        "side",
        "name",
        "type",
        "attack",
        "defense",
        "win_chance",
        "gain",
        ...ifCosted(["count", "cost", "worth_for_cost", "beaten_by"]),
        ...(isSampled ? ["margin"] : []),
      ],
      ...SIDES.flatMap((side) =>
        rankings[side].ships.map((ship) => [
          ...[
            matchup.names?.[side] ?? side,
            ship.name,
            ship.type,
            notationOf(ship, "attack") ?? ship.attack,
            ship.defense,
            ship.winChance,
            ship.gain,
          ],
          ...ifCosted([countOf(ship), ship.cost ?? null, ship.worthForCost ?? null, ship.beatenBy ?? null]),
          ...(isSampled ? [rankings[side].margin ?? 0] : []),
        ]),
      ),
    ],
  };
}
