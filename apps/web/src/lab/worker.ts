import {
  type BattleEvent,
  battleOdds,
  bySide,
  changeRosters,
  FleetError,
  findBalance,
  findLineup,
  type Matchup,
  makeSheet,
  parseChange,
  parseSheet,
  rankShips,
  rewriteSheet,
  type Sheet,
  type Side,
  startBattle,
} from "@flotilla/fleet";
import {
  balanceReport,
  type FleetReport,
  lineupReport,
  oddsReport,
  rankReport,
} from "@flotilla/fleet/report";
import type { Report } from "@flotilla/report";
import { expose } from "comlink";
import type { Bench, Grid } from "./bench.ts";

const MOST_SHIPS_WATCHED = 60;
const MOST_ATTACKS_WATCHED = 3000;
const HEADER = ["name", "type", "attack", "defense"];

/** Functions can't cross to the page. */
const sendable = ({ csv, ...report }: FleetReport): Report => report;

function sheetOf(bench: Bench, side: Side): Sheet {
  try {
    return parseSheet(makeSheet(bench.grids[side]));
  } catch (error) {
    throw new FleetError(`The ${side} roster: ${(error as Error).message}`);
  }
}

function matchupOf(bench: Bench): Matchup {
  const { imperial, rebel } = bench.ships;
  return {
    rosters: bySide((side) => sheetOf(bench, side).ships),
    ships: imperial === rebel ? rebel : bench.ships,
  };
}

function gridOf(text: string): Grid {
  const { rows, header, separator, notes } = parseSheet(text);
  return {
    rows: header < 0 ? [HEADER, ...rows] : rows,
    header: Math.max(0, header),
    separator,
    note: notes.join(" "),
  };
}

const jobs = {
  gridOf,
  /** With a byte order mark, which Excel needs to show accents. */
  fileOf: (grid: Grid) => makeSheet({ ...grid, bom: true }),
  odds(bench: Bench) {
    const matchup = matchupOf(bench);
    const odds = battleOdds(matchup);
    return {
      rebel: odds.rebel,
      imperial: odds.imperial,
      stalemate: odds.stalemate,
      report: sendable(oddsReport(matchup.rosters, [{ ...odds, ships: matchup.ships }])),
    };
  },
  rank(bench: Bench) {
    const matchup = matchupOf(bench);
    return { report: sendable(rankReport(matchup, rankShips(matchup.rosters, matchup.ships))) };
  },
  balance(bench: Bench) {
    const matchup = matchupOf(bench);
    const balance = findBalance(matchup);
    const report = sendable(balanceReport(matchup, balance, false));
    if (balance.changes.length === 0) return { report };
    const [{ set }] = balance.changes;
    const { side } = parseChange(set[0]);
    const changed = gridOf(rewriteSheet(sheetOf(bench, side), changeRosters(matchup.rosters, set)[side]));
    return { report, balanced: { ...bench, grids: { ...bench.grids, [side]: changed } } };
  },
  lineup(bench: Bench, side: Side, budget: number | undefined) {
    const query = { ...matchupOf(bench), side, budget, seed: "lab" };
    return { report: sendable(lineupReport(query, findLineup(query))) };
  },
  battle(bench: Bench, seed: string) {
    const { teams, events } = startBattle(matchupOf(bench), seed);
    if (Math.max(teams.rebel.size, teams.imperial.size) > MOST_SHIPS_WATCHED)
      throw new FleetError(`A battle to watch has at most ${MOST_SHIPS_WATCHED} ships a side.`);
    const battle = { teams: bySide((side) => [...teams[side]]), events: [] as BattleEvent[] };
    for (const event of events) {
      if (battle.events.push(event) > MOST_ATTACKS_WATCHED)
        throw new FleetError(
          `This battle has over ${MOST_ATTACKS_WATCHED} attacks, which is too long to watch.`,
        );
    }
    return { battle };
  },
};

export type Jobs = typeof jobs;

expose(jobs);
