import type { BenchResult, Comparison, FaultLog, SequentialResult, TournamentResult } from "@flotilla/arena";
import { count, percent, plural, type Table } from "./figures.ts";

const FEW_SAMPLES = 30;

interface Entry {
  readonly name: string;
  readonly faults: number;
  readonly faultsByKind: FaultLog;
}

const fixed = (value: number | null | undefined, decimals: number): string => value?.toFixed(decimals) ?? "-";
const signed = (value: number): string => (Math.round(value) > 0 ? "+" : "") + String(Math.round(value) || 0);

/** A strategy with faults carries a mark wherever it is shown. */
export function flagged(entries: readonly Entry[], name: string): string {
  return entries.some((entry) => entry.name === name && entry.faults > 0) ? `${name} (!)` : name;
}

function duration(ms: number | null): string {
  if (ms === null) return "-";
  return ms < 1 ? `${Number((1000 * ms).toPrecision(2))} µs` : `${Number(ms.toPrecision(2))} ms`;
}

export function benchTable({ strategies, rules }: BenchResult): Table {
  const ifSalvos = (cell: string): string[] => (rules.salvoSize ? [cell] : []);
  const hasCpu = strategies.some(({ timing }) => timing.cpuMsPerMove !== null);
  return {
    head: [
      "Strategy",
      "Mean",
      "95%",
      ...ifSalvos("Turns"),
      "Median",
      "5% to 95%",
      "Worst",
      hasCpu ? "CPU a move" : "Time a move",
    ],
    rows: strategies.map(({ name, mean, meanTurns, interval, median, percentiles, worst, timing }) => [
      flagged(strategies, name),
      fixed(mean, 2),
      interval ? `±${fixed((interval.high - interval.low) / 2, 2)}` : "-",
      ...ifSalvos(fixed(meanTurns, 2)),
      `${median ?? "-"}`,
      worst ? `${percentiles[5]} to ${percentiles[95]}` : "-",
      worst ? `${worst.shots} (#${worst.game})` : "-",
      duration(hasCpu ? timing.cpuMsPerMove : timing.msPerMove),
    ]),
  };
}

/** Each strategy beside the next best. The JSON has every pair. */
export function comparisonLines({ strategies, comparisons }: BenchResult): string[] {
  const ranked = strategies
    .filter(({ mean }) => mean !== null)
    .sort((a, b) => (a.mean as number) - (b.mean as number));
  return ranked.slice(1).map(({ name: worse }, index) => {
    const pair = [ranked[index].name, worse];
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
export function cautionLines({ strategies, matchLength }: BenchResult): string[] {
  const isShort = strategies.some(
    ({ interval, finished }) => interval && finished < FEW_SAMPLES * matchLength,
  );
  const samples = matchLength > 1 ? "matches" : "games";
  return isShort ? [`With fewer than ${FEW_SAMPLES} ${samples}, these intervals can be too narrow.`] : [];
}

export function sequentialLines(
  result: SequentialResult | undefined,
  margin: string,
  entries: readonly Entry[],
): string[] {
  if (!result) return [];
  if (result.better) return [`Sequential test: ${flagged(entries, result.better)} is better.`];
  return [
    `Sequential test: ${result.verdict === "equivalent" ? `the two are closer than ${margin}` : "no verdict was reached"}.`,
  ];
}

export function faultLines(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ name, faultsByKind }) =>
    Object.entries(faultsByKind).flatMap(([kind, first]) => [
      `(!) ${name} forfeited ${plural(first.count, "game")}: ${kind}. First in game ${first.game}: ${first.message}`,
      ...first.stderr.map((line) => `    stderr: ${line}`),
    ]),
  );
}

export function standingsTable({ standings }: TournamentResult): Table {
  return {
    head: ["Strategy", "Elo", "95% interval", "Games", "Wins", "Share", "Faults"],
    rows: standings.map(({ name, elo, eloInterval, games, wins, faults }) => [
      flagged(standings, name),
      signed(elo),
      `${signed(eloInterval.low)} to ${signed(eloInterval.high)}`,
      count(games),
      count(wins),
      percent(wins / (games || 1), 1),
      count(faults),
    ]),
  };
}

export function crossTable({ standings, pairs }: TournamentResult): Table {
  const share = (row: string, column: string): string => {
    const pair = pairs.find(
      ({ first, second }) => (first === row && second === column) || (first === column && second === row),
    );
    return pair?.games ? percent((pair.first === row ? pair.wins : pair.losses) / pair.games, 1) : "-";
  };
  return {
    head: ["Wins against", ...standings.map(({ name }) => flagged(standings, name))],
    rows: standings.map((row) => [
      flagged(standings, row.name),
      ...standings.map((column) => share(row.name, column.name)),
    ]),
  };
}
