import type { Section } from "@flotilla/report";
import type { CsvRow } from "@flotilla/report/csv";
import { bar, count, percent, type Table } from "@flotilla/report/text";
import type { Ranking, ShipWorth } from "../analysis/rank.ts";
import type { BySide, Side } from "../ship.ts";
import { countOf, SIDES } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { isGiven } from "../teams.ts";
import {
  cutNote,
  describeTeams,
  FILE_ORDER,
  type FleetReport,
  hasAny,
  MOST_ROWS,
  points,
  SIDE_NAMES,
} from "./words.ts";

const COST_KEY =
  " Per cost is the points that a ship adds to a team one ship short, for each point of its cost. A ship is beaten by one that is as good in attack, defense and cost, and better in one.";

function shipTable({ ships }: Ranking): Table {
  const [best, worst] = [ships[0].winChance, ships[ships.length - 1].winChance];
  const hasCosts = hasAny(ships, "cost");
  const lastCells = ({ winChance, cost, worthForCost, beatenBy = "" }: ShipWorth): string[] =>
    hasCosts
      ? [
          cost === undefined ? "-" : count(cost),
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
        count(ship.attack),
        count(ship.defense),
        percent(ship.winChance),
        points(ship.gain),
        ...lastCells(ship),
      ]),
  };
}

function sectionsOf(matchup: Matchup, side: Side, ranking: Ranking): Section[] {
  const { baseline, ships, types } = ranking;
  const team = isGiven(matchup, side) ? "the team as given" : "a random team";
  const rows = types
    .slice(0, MOST_ROWS)
    .map((each) => [each.type, count(each.ships), percent(each.winChance), points(each.gain)]);
  return [
    {
      heading: `${SIDE_NAMES[side]} ships: the win chance when each leads`,
      text: `Baseline: ${percent(baseline)} with ${team}. Gain is in points over that.${hasAny(ships, "cost") ? COST_KEY : ""}${cutNote(ships.length)}`,
      table: shipTable(ranking),
    },
    {
      heading: `${SIDE_NAMES[side]} ships by type`,
      table: { head: ["Type", "Ships", "Mean chance", "Gain"], best: 0, rows },
    },
  ];
}

export function rankReport(matchup: Matchup, rankings: BySide<Ranking>): FleetReport {
  const isCosted = SIDES.some(
    (side) => hasAny(rankings[side].ships, "cost") || hasAny(rankings[side].ships, "count"),
  );
  const ifCosted = (cells: CsvRow): CsvRow => (isCosted ? cells : []);
  return {
    title: "Exact ranks",
    conclusion: FILE_ORDER.map((side) => {
      const [{ name, winChance }] = rankings[side].ships;
      return `The best ${SIDE_NAMES[side]} ship to lead with is ${name}, which wins ${percent(winChance)} of battles.`;
    }).join(" "),
    settings: { Teams: describeTeams(matchup) },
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
      ],
      ...SIDES.flatMap((side) =>
        rankings[side].ships.map((ship) => [
          ...[side, ship.name, ship.type, ship.attack, ship.defense, ship.winChance, ship.gain],
          ...ifCosted([countOf(ship), ship.cost ?? null, ship.worthForCost ?? null, ship.beatenBy ?? null]),
        ]),
      ),
    ],
  };
}
