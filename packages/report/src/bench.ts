import type { BenchResult, Comparison } from "@flotilla/arena";
import { describeRules } from "@flotilla/engine";
import { count, INTERVAL_KEY, plural, type Table } from "@flotilla/text";
import {
  type Account,
  FAULT_KEY,
  faultLines,
  flagged,
  interruptionLines,
  sequentialLines,
} from "./contest-words.ts";

const FEW_SAMPLES = 30;

type Strategy = BenchResult["strategies"][number];

const fixed = (value: number | null | undefined, decimals: number): string => value?.toFixed(decimals) ?? "-";

function duration(ms: number | null): string {
  if (ms === null) return "-";
  return ms < 1 ? `${Number((1000 * ms).toPrecision(2))} µs` : `${Number(ms.toPrecision(2))} ms`;
}

/** Best first. A mean that leaves out forfeits may leave out the worst games, so it never ranks above a whole one. */
export function ranked({ strategies }: BenchResult): Strategy[] {
  return strategies
    .filter(({ mean }) => mean !== null)
    .sort((a, b) => Number(a.faults > 0) - Number(b.faults > 0) || (a.mean as number) - (b.mean as number));
}

function benchTable(result: BenchResult): Table {
  const { strategies, rules } = result;
  const hasCpu = strategies.some(({ timing }) => timing.cpuMsPerMove !== null);
  const hasFaults = strategies.some(({ faults }) => faults > 0);
  const ifSalvos = (cell: string): string[] => (rules.salvoSize ? [cell] : []);
  const ifFaults = (cell: string): string[] => (hasFaults ? [cell] : []);
  const [best] = ranked(result);
  return {
    head: [
      "Strategy",
      ...ifFaults("Finished"),
      "Mean",
      "95%",
      ...ifSalvos("Turns"),
      "Median",
      "5% to 95%",
      "Worst",
      hasCpu ? "CPU a move" : "Time a move",
    ],
    rows: strategies.map(
      ({ name, finished, mean, meanTurns, interval, median, percentiles, worst, timing }) => [
        flagged(strategies, name),
        ...ifFaults(count(finished)),
        fixed(mean, 2),
        interval ? `±${fixed((interval.high - interval.low) / 2, 2)}` : "-",
        ...ifSalvos(fixed(meanTurns, 2)),
        `${median ?? "-"}`,
        worst ? `${percentiles[5]} to ${percentiles[95]}` : "-",
        worst ? `${worst.shots} (#${worst.game})` : "-",
        duration(hasCpu ? timing.cpuMsPerMove : timing.msPerMove),
      ],
    ),
    best: best?.faults === 0 ? strategies.indexOf(best) : undefined,
    key: [
      `Fewer shots are better. "95%" is how far the mean's interval reaches each way. ${INTERVAL_KEY}`,
      `Nine games in ten fall in "5% to 95%". After # is the worst game's number, which --record takes.`,
      ...ifFaults(`${FAULT_KEY} Its figures cover only the games that it finished.`),
    ].join(" "),
  };
}

/** Each strategy beside the next best. The JSON has every pair. */
function comparisonLines(result: BenchResult): string[] {
  const { strategies, comparisons } = result;
  const order = ranked(result);
  return order.slice(1).map(({ name: worse }, index) => {
    const pair = [order[index].name, worse];
    const { difference, interval, better } = comparisons.find(
      ({ first, second }) => pair.includes(first) && pair.includes(second),
    ) as Comparison;
    const [a, b] = (better === worse ? pair.reverse() : pair).map((name) => flagged(strategies, name));
    if (!interval) return `${a} and ${b} have too few results in common to compare.`;
    if (interval.low === 0 && interval.high === 0) return `${a} and ${b} needed the same shots throughout.`;
    const [low, high] = [interval.low, interval.high].map((end) => Math.abs(end - (difference ?? 0)));
    const gap = `${fixed(Math.abs(difference ?? 0), 2)} ± ${fixed(Math.max(low, high), 2)}`;
    return better
      ? `${a} needs ${gap} fewer shots than ${b}.`
      : `${a} and ${b} differ by ${gap} shots, which could be just noise.`;
  });
}

/** Student's interval trusts the spread that it has seen, which a short run knows little of. */
function cautionLines({ strategies, matchLength }: BenchResult): string[] {
  const isShort = strategies.some(
    ({ interval, finished }) => interval && finished < FEW_SAMPLES * matchLength,
  );
  const samples = matchLength > 1 ? "matches" : "games";
  return isShort ? [`With fewer than ${FEW_SAMPLES} ${samples}, these intervals can be too narrow.`] : [];
}

function conclusionOf(result: BenchResult, comparisons: readonly string[]): string {
  const [best] = ranked(result);
  if (!best) return "No game was finished.";
  const mean = `${best.name} sinks the fleet in ${fixed(best.mean, 2)} shots on average`;
  if (best.faults > 0)
    return `Every strategy forfeited games. ${mean}, over the ${count(best.finished)} that it finished.`;
  return [`${mean}.`, ...comparisons.slice(0, 1)].join(" ");
}

/** `layouts` says in words where they came from. */
export function benchAccount(result: BenchResult, layouts: string): Account {
  const { rules, games, matchLength, seed, crowded, strategies, sequential } = result;
  const comparisons = comparisonLines(result);
  const crowding = `The fleet is crowded, so a search made ${plural(crowded, "layout")}, which is not a uniform draw.`;
  return {
    settings: {
      Rules: describeRules(rules),
      Games: `${count(games)} each${matchLength > 1 ? `, in matches of ${count(matchLength)}` : ""}`,
      Layouts: layouts,
      Seed: seed,
    },
    conclusion: conclusionOf(result, comparisons),
    warnings: [...interruptionLines(result), ...(crowded > 0 ? [crowding] : [])],
    table: benchTable(result),
    findings: [
      ...comparisons,
      ...cautionLines(result),
      ...sequentialLines(sequential, `${sequential?.margin} shots`, strategies),
    ],
    faults: faultLines(strategies),
  };
}
