import { describeRules } from "@flotilla/engine";
import { count, INTERVAL_KEY, plural, ranksOf, type Table } from "@flotilla/report/text";
import { pairs } from "d3-array";
import type { BenchResult, Comparison } from "../bench/summary.ts";
import {
  type ContestReport,
  FAULT_KEY,
  faultCounts,
  faultLines,
  flagged,
  interruptionLines,
  sequentialLines,
} from "./contest.ts";

type Strategy = BenchResult["strategies"][number];

const fixed = (value: number | null | undefined, decimals: number): string => value?.toFixed(decimals) ?? "-";

function duration(ms: number | null): string {
  if (ms === null) return "-";
  return ms < 1 ? `${Number((1000 * ms).toPrecision(2))} µs` : `${Number(ms.toPrecision(2))} ms`;
}

/** Best first. */
export function ranked({ strategies }: BenchResult): Strategy[] {
  return strategies.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0));
}

function comparisonOf({ comparisons }: BenchResult, pair: readonly string[]): Comparison {
  return comparisons.find(({ first, second }) => pair.includes(first) && pair.includes(second)) as Comparison;
}

function benchTable(result: BenchResult): Table {
  const { strategies, rules } = result;
  const hasCpu = strategies.some(({ timing }) => timing.cpuMsPerMove !== null);
  const hasFaults = strategies.some(({ faults }) => faults > 0);
  const ifSalvos = (cell: string): string[] => (rules.salvoSize ? [cell] : []);
  const ifFaults = (cell: string): string[] => (hasFaults ? [cell] : []);
  const order = ranked(result);
  const [best, next] = order;
  const isClear = next && comparisonOf(result, [best.name, next.name]).better === best.name;
  return {
    ranks: ranksOf(order.map(({ score }) => score)),
    head: [
      "Strategy",
      hasFaults ? "Score" : "Mean",
      "95%",
      ...ifFaults("Finished"),
      ...ifSalvos("Turns"),
      "Median",
      "5% to 95%",
      "Worst",
      hasCpu ? "CPU a move" : "Time a move",
    ],
    rows: order.map(
      ({ name, finished, score, meanTurns, scoreInterval: interval, median, percentiles, worst, timing }) => [
        flagged(strategies, name),
        fixed(score, 2),
        interval ? `±${fixed((interval.high - interval.low) / 2, 2)}` : "-",
        ...ifFaults(count(finished)),
        ...ifSalvos(fixed(meanTurns, 2)),
        `${median ?? "-"}`,
        worst ? `${percentiles[5]} to ${percentiles[95]}` : "-",
        worst ? `${worst.shots} (#${worst.game})` : "-",
        duration(hasCpu ? timing.cpuMsPerMove : timing.msPerMove),
      ],
    ),
    best: isClear ? 0 : undefined,
    key: [
      `Fewer shots are better. "95%" is how far the mean's interval reaches each way. ${INTERVAL_KEY}`,
      `Nine games in ten fall in "5% to 95%". After # is the worst game's number, which --record takes.`,
      ...ifFaults(
        `${FAULT_KEY} Its score counts each as ${rules.rows * rules.cols} shots, and its other figures cover the games that it finished.`,
      ),
    ].join(" "),
  };
}

const MOST_GAPS_SPELLED_OUT = 7;

/**
 * Compares each strategy with the next best. Two bots are compared with each other too, even if a built-in
 * strategy ranks between them. The JSON has every pair.
 */
function comparisonLines(result: BenchResult, bots: readonly string[]): string[] {
  const { strategies } = result;
  const order = ranked(result).map(({ name }) => name);
  const [first, second, third] = order.filter((name) => bots.includes(name));
  const areApart = second && !third && order.indexOf(second) > order.indexOf(first) + 1;
  return [...(areApart ? [[first, second]] : []), ...pairs(order)].map((pair) => {
    const { difference, interval, better } = comparisonOf(result, pair);
    const [a, b] = pair.map((name) => flagged(strategies, name));
    if (!interval) return `${a} and ${b} have too few results to compare.`;
    if (interval.low === 0 && interval.high === 0) return `${a} and ${b} needed the same shots throughout.`;
    const [low, high] = [interval.low, interval.high].map((end) => Math.abs(end - (difference ?? 0)));
    const gap = `${fixed(Math.abs(difference ?? 0), 2)} ± ${fixed(Math.max(low, high), 2)}`;
    return better
      ? `${a} needs ${gap} fewer shots than ${b}.`
      : `${a} and ${b} differ by ${gap} shots, which could be just noise.`;
  });
}

/** For a large table, one sentence that says which neighbouring rows really differ. */
function gapSummary(result: BenchResult): string {
  const order = ranked(result);
  const clear = order
    .slice(1)
    .flatMap(({ name }, index) =>
      comparisonOf(result, [order[index].name, name]).better ? `${index + 1} and ${index + 2}` : [],
    );
  return clear.length === 0
    ? "Every gap between neighbouring rows could be just noise."
    : `The gap is real between rows ${clear.join(", ")}. Between other neighbours it could be just noise.`;
}

function conclusionOf(result: BenchResult, comparisons: readonly string[]): string {
  const [best] = ranked(result);
  if (result.strategies.every(({ finished }) => finished === 0)) return "No game was finished.";
  const forfeits = best.faults > 0 ? `, counting ${plural(best.faults, "forfeit")} as every square` : "";
  const mean = `${best.name} sinks the fleet in ${fixed(best.score, 2)} shots on average${forfeits}`;
  return [`${mean}.`, ...comparisons.slice(0, 1)].join(" ");
}

/** `layouts` describes in words where the layouts came from. `bots` names the entrants that aren't built in. */
export function benchReport(result: BenchResult, layouts: string, bots: readonly string[]): ContestReport {
  const { rules, games, matchLength, seed, strategies, sequential } = result;
  const comparisons = comparisonLines(result, bots);
  return {
    settings: {
      Rules: describeRules(rules),
      Games: `${count(games)} each${matchLength > 1 ? `, in matches of ${count(matchLength)}` : ""}`,
      Layouts: layouts,
      Seed: seed,
    },
    conclusion: conclusionOf(result, comparisons),
    warnings: interruptionLines(result),
    table: benchTable(result),
    findings: [
      ...(comparisons.length > MOST_GAPS_SPELLED_OUT ? [gapSummary(result)] : comparisons),
      ...sequentialLines(sequential, plural(sequential?.margin ?? 0, "shot"), strategies),
    ],
    faults: faultLines(strategies),
    faultCounts: faultCounts(strategies),
  };
}
