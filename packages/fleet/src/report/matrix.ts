import type { Chart } from "@flotilla/report";
import { count, percent, shorten, type Table } from "@flotilla/report/text";
import { cross, max, sort } from "d3-array";
import type { Matrix } from "../analysis/matrix.ts";
import { type FairCost, OUTLIER_GAP, outliersOf } from "../analysis/matrix-findings.ts";
import type { Matchup } from "../teams.ts";
import { describeRule, type FleetReport, withMargin } from "./words.ts";

/** The most contenders whose table of scores fits a terminal. The heat map and the CSV have no such limit. */
const MOST_COLUMNS = 12;
const MOST_NAMED = 3;
const LONGEST_LABEL = 16;

function listOf(names: readonly string[]): string {
  const shown =
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]
      : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown[0];
}

/** A budget that buys this many of every ship leaves too little unspent to matter much. */
const STEADY_COUNT = 10;

function fairCostInWords(
  { name, cost, percent: share = 100, score, margin }: FairCost,
  budget: number,
): string {
  const price =
    cost === undefined
      ? `With its costs ${Math.abs(share - 100)}% ${share < 100 ? "lower" : "higher"}`
      : `At a cost of ${cost}`;
  const advice =
    Math.abs(score - 0.5) <= OUTLIER_GAP / 2
      ? `${price}, ${name} would be about fair, scoring ${withMargin(score, margin)}.`
      : `${price}, ${name} would score ${withMargin(score, margin)}, the nearest to fair of the round prices tried.`;
  const isSlight = cost === undefined && (Math.abs(share - 100) / 100) * budget < 1;
  return isSlight
    ? `${advice} That is less than one point in all, and only decides whether it can afford a last ship, so try other budgets first.`
    : advice;
}

function adviceOn({ by, budget, names, meanScore, fairCosts }: Matrix): string[] {
  return outliersOf(meanScore).map((outlier) => {
    const fair = fairCosts.find(({ name }) => name === names[outlier]);
    return fair
      ? fairCostInWords(fair, budget)
      : `No ${by === "ship" ? "round price" : "change of prices"} makes ${names[outlier]} fairer at this budget, so try another stat or a larger budget.`;
  });
}

/** Mean scores can all be near 50% while one pair is far from even, so the most uneven pair is named. */
function unevenPairInWords({ names, score, margin }: Matrix): string[] {
  const pairs = cross(names.keys(), names.keys()).filter(([row, column]) => row !== column);
  const [[winner, loser]] = sort(pairs, ([row, column]) => margin[row][column] - score[row][column]);
  if (score[winner][loser] - margin[winner][loser] < 0.5 + OUTLIER_GAP) return [];
  return [`But ${names[winner]} scores ${percent(score[winner][loser], 0)} against ${names[loser]}.`];
}

function conclusionOf(matrix: Matrix): string {
  const { by, tooStrong, neverWorthBuying, rings } = matrix;
  // A ship that is too strong may have a stronger one beside it, but it isn't the one to make cheaper.
  const weak = neverWorthBuying.map(({ name }) => name).filter((name) => !tooStrong.includes(name));
  const findings = [
    tooStrong.length > 0 && `Too strong: ${listOf(tooStrong)}.`,
    weak.length > 0 && `${by === "ship" ? "Never worth buying" : "Outclassed"}: ${listOf(weak)}.`,
    ...rings
      .slice(0, 1)
      .map(
        ([first, second, third]) =>
          `A ring: ${first} beats ${second}, which beats ${third}, which beats ${first}.`,
      ),
  ].filter(Boolean);
  const opening =
    tooStrong.length + weak.length === 0
      ? [`No ${by} is too strong or outclassed.`, ...unevenPairInWords(matrix)]
      : [];
  return [...opening, ...findings, ...adviceOn(matrix)].join(" ");
}

function standings({ by, names, bought, meanScore, margin, score, neverWorthBuying }: Matrix): Table {
  const order = [...names.keys()].sort((a, b) => meanScore[b] - meanScore[a]);
  const beatenBy = new Map(neverWorthBuying.map((entry) => [entry.name, entry.beatenBy]));
  return {
    head: [
      by === "ship" ? "Ship" : "Faction",
      ...(bought ? ["Bought", "Spent"] : []),
      "Mean score",
      "Beats",
      ...(beatenBy.size > 0 ? ["Outclassed by"] : []),
    ],
    rows: order.map((index) => [
      names[index],
      ...(bought ? [count(bought[index].count), `${bought[index].cost}`] : []),
      withMargin(meanScore[index], Math.hypot(...margin[index]) / (names.length - 1)),
      `${score[index].filter((value, other) => value - margin[index][other] > 0.5 + 1e-9).length} of ${names.length - 1}`,
      ...(beatenBy.size > 0 ? [beatenBy.get(names[index]) ?? ""] : []),
    ]),
  };
}

function unspentNote({ budget, bought = [] }: Matrix): string | undefined {
  const steadyBudget = Math.ceil(STEADY_COUNT * (max(bought, ({ cost, count }) => cost / count) ?? 0));
  if (budget >= steadyBudget || bought.every(({ cost }) => cost >= budget)) return undefined;
  return `Points that a ship leaves unspent count against it, and can decide its score. They matter little at a budget of ${steadyBudget} or more.`;
}

export function matrixReport(
  { rule, rounds }: Pick<Matchup, "rule" | "rounds">,
  matrix: Matrix,
): FleetReport {
  const { by, budget, names, score, margin, seed } = matrix;
  const widest = max(margin.flat()) ?? 0;
  const numbers = names.map((_, index) => `${index + 1}`);
  const heatMap: Chart = {
    kind: "heat",
    title: "The score of each row against each column. Columns are numbered as the rows are",
    rowLabels: shorten(names, LONGEST_LABEL).map((name, index) => `${name} ${numbers[index]}`),
    columnLabels: numbers,
    values: score.map((row, index) =>
      row.map((value, other) => (other === index ? Number.NaN : 100 * value)),
    ),
    fair: 50,
    outlinesFair: false,
  };
  const table = {
    head: [by === "ship" ? "Ship" : "Faction", ...numbers],
    rows: score.map((row, index) => [
      `${numbers[index]} ${names[index]}`,
      ...row.map((value, other) => (other === index ? "-" : percent(value, 0).replace("%", ""))),
    ]),
  };
  const sampling =
    widest > 0
      ? ` Sampled scores are 95% sure to within ${(100 * widest).toFixed(2)} points.`
      : " All are exact.";
  return {
    title: `Each ${by} against each`,
    conclusion: conclusionOf(matrix),
    settings: {
      Teams: `${budget} points a side`,
      ...(rule && { Rule: describeRule(rule, rounds) }),
      ...(seed !== undefined && { Seed: seed }),
    },
    sections: [
      {
        heading: "Scores, in percent",
        text: `A score is the row's chance to beat the column, plus half the chance that neither wins.${sampling}`,
        charts: [heatMap],
        table: names.length <= MOST_COLUMNS ? table : undefined,
      },
      {
        heading: "Standings",
        text: unspentNote(matrix),
        table: standings(matrix),
      },
    ],
    csv: () => [[by, ...names], ...score.map((row, index) => [names[index], ...row])],
  };
}
