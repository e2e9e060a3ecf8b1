import { rowName, shipSquares } from "@flotilla/engine";
import { binned } from "@flotilla/report";
import { COLOURS } from "@flotilla/report/chart";
import { type Chart, makeReport, type Section } from "@flotilla/report/html";
import { range } from "d3-array";
import type { BenchResult } from "../bench/summary.ts";
import type { BenchTally } from "../bench/tally.ts";
import type { TournamentResult } from "../tournament/summary.ts";
import { ranked } from "./bench.ts";
import { type ContestReport, flagged } from "./contest.ts";
import { crossTable, winShares } from "./tournament.ts";

const MOST_HEAT_MAPS = 40;
const MOST_IN_A_CROSS_TABLE = 6;
const MOST_IN_A_HEAT_MAP = 50;

const cutTo = (most: number, all: number): string =>
  all > most ? ` The best ${most} of the ${all} are shown.` : "";

function pageOf(title: string, heading: string, report: ContestReport, more: readonly Section[]): string {
  const { findings, table, faultCounts: faults } = report;
  const faultSections = faults.length > 0 ? [{ heading: "Faults", text: faults.join("\n") }] : [];
  return makeReport({
    ...report,
    title,
    sections: [{ heading, text: findings.join("\n"), table }, ...faultSections, ...more],
  });
}

export function benchPage(report: ContestReport, result: BenchResult, tally: BenchTally): string {
  const { rules, games, strategies } = result;
  const shooters = ranked(result)
    .filter(({ finished }) => finished > 0)
    .map((strategy) => ({
      ...tally.shooters[strategies.indexOf(strategy)],
      name: flagged(strategies, strategy.name),
      finished: strategy.finished,
    }));
  // Shares are of all games, forfeits included, so a curve with forfeits never reaches 100%.
  const shares = shooters.slice(0, COLOURS.length).map(({ name, histogram }) => ({
    name,
    points: histogram
      .map((count, shots) => [shots, (100 * count) / games] as const)
      .slice(shipSquares(rules)),
  }));
  const sums = shares.map(({ name, points }) => {
    let sum = 0;
    return {
      name,
      points: points.map(([shots, share]) => {
        sum += share;
        return [shots, sum] as const;
      }),
    };
  });
  const bins = binned(shares);
  const rows = range(rules.rows);
  const heatMaps = shooters.slice(0, MOST_HEAT_MAPS).map(
    ({ name, heat, finished }): Chart => ({
      kind: "heat",
      title: name,
      rowLabels: rows.map((row) => rowName(row)),
      values: rows.map((row) =>
        heat.slice(row * rules.cols, (row + 1) * rules.cols).map((count) => (100 * count) / finished),
      ),
    }),
  );
  const cut = cutTo(COLOURS.length, shooters.length);
  const sections: Section[] = [
    {
      heading: "Histogram",
      text: `The share of all games that took each number of shots${bins.width > 1 ? `, in ranges of ${bins.width}` : ""}.${cut}`,
      charts: [{ kind: "line", xLabel: "Shots", yLabel: "Games, %", series: bins.series }],
    },
    {
      heading: "Cumulative",
      text: `The share of all games finished by each shot. A line that ends below 100% has forfeits.${cut}`,
      charts: [{ kind: "line", xLabel: "Shots", yLabel: "Finished, %", series: sums }],
    },
    {
      heading: "Where each one shoots",
      text: `The percentage of its finished games in which each square was fired at.${cutTo(MOST_HEAT_MAPS, shooters.length)}`,
      charts: heatMaps,
    },
  ];
  return pageOf(
    "Battleship benchmark",
    "Shots to sink the fleet",
    report,
    shooters.length > 0 ? sections : [],
  );
}

function pairsSection(result: TournamentResult): Section {
  const { standings } = result;
  const heading = "Pair by pair";
  if (standings.length <= MOST_IN_A_CROSS_TABLE)
    return { heading, text: "Each row's share of the games against each column.", table: crossTable(result) };
  const shown = standings.slice(0, MOST_IN_A_HEAT_MAP);
  const places = shown.map((_, place) => String(place + 1));
  const values = winShares(result, shown).map((row) => row.map((share) => 100 * share));
  return {
    heading,
    text: `Each row's share of the games against each column, by place in the standings.${cutTo(MOST_IN_A_HEAT_MAP, standings.length)}`,
    charts: [{ kind: "heat", title: "Wins", rowLabels: places, columnLabels: places, values }],
  };
}

export function tournamentPage(report: ContestReport, result: TournamentResult): string {
  return pageOf("Battleship tournament", "Standings", report, [pairsSection(result)]);
}
