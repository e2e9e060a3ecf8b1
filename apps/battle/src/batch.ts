import {
  blocksOf,
  type Interval,
  inlineRunner,
  inOrder,
  proportionInterval,
  threadRunner,
  Z_95,
} from "@flotilla/batch";
import {
  bar,
  count,
  formatTable,
  interruptible,
  note,
  percent,
  percentRange,
  plural,
  seedOrFresh,
  showProgress,
  type Table,
} from "@flotilla/command";
import {
  addTally,
  type BatchBlock,
  batchSimulator,
  bySide,
  emptyTally,
  type Matchup,
  runsPerBlock,
  SIDES,
  type Tally,
  teamSizes,
  type Winner,
  winsOf,
} from "@flotilla/fleet";
import { fleetReport } from "./report.ts";
import { deliver, type ResultOptions } from "./results.ts";
import { chooseMatchup, type LoadedRosters, type TeamOptions } from "./rosters.ts";
import { describeTeams, SIDE_NAMES, survivorTable, WINNERS } from "./wording.ts";

export const MAX_RUNS = 1e13;
/** Up to this many blocks are done before threads could start and build their tables. */
const MOST_BLOCKS_INLINE = 12;

interface BatchOptions extends TeamOptions, ResultOptions {
  readonly runs?: number;
  /** The widest that an interval may be, from end to end. */
  readonly precision?: number;
  readonly seed?: string;
  readonly threads: number;
}

function byWinner<T>(valueFor: (winner: Winner) => T): Record<Winner, T> {
  return { ...bySide(valueFor), stalemate: valueFor("stalemate") };
}

function winsAndIntervals(tally: Tally): {
  wins: Record<Winner, number>;
  intervals: Record<Winner, Interval>;
} {
  const wins = byWinner((winner) => (winner === "stalemate" ? tally.stalemates : winsOf(tally, winner)));
  return { wins, intervals: byWinner((winner) => proportionInterval(wins[winner], tally.runs)) };
}

function widestInterval(tally: Tally): number {
  return Math.max(...Object.values(winsAndIntervals(tally).intervals).map(({ low, high }) => high - low));
}

async function simulate(
  matchup: Matchup,
  seed: string,
  options: BatchOptions,
  signal: AbortSignal,
): Promise<Tally> {
  const { runs = MAX_RUNS, precision = 0, threads } = options;
  const blockSize = runsPerBlock(matchup);
  // An even contest has the widest interval, so no run needs more battles than it would.
  const mostNeeded = Math.min(runs, Math.ceil((Z_95 / precision) ** 2));
  const runner =
    threads === 1 || mostNeeded <= MOST_BLOCKS_INLINE * blockSize
      ? inlineRunner({ run: batchSimulator(matchup, seed) })
      : await threadRunner<BatchBlock, Tally>(
          new URL("./battle-worker.js", import.meta.url),
          { matchup, seed },
          threads,
        );
  const total = emptyTally();
  const progress = showProgress(mostNeeded, "battles");
  for await (const tally of inOrder(runner, blocksOf(mostNeeded, blockSize), signal)) {
    addTally(total, tally);
    progress.update(total.runs);
    if (precision > 0 && widestInterval(total) <= precision) break;
  }
  progress.stop();
  return total;
}

function winTable(tally: Tally): Table {
  const { wins, intervals } = winsAndIntervals(tally);
  const decimals = Math.max(2, Math.ceil(-Math.log10(widestInterval(tally))) - 1);
  return {
    head: ["Winner", "Battles", "Share", "95% interval", ""],
    rows: WINNERS.map((winner) => {
      const share = wins[winner] / (tally.runs || 1);
      return [
        SIDE_NAMES[winner],
        count(wins[winner]),
        percent(share, decimals),
        percentRange(intervals[winner], decimals),
        bar(share),
      ];
    }),
  };
}

/** Many battles, with win rates and their errors. Ctrl-C reports the ones done so far. */
export async function runBatch(loaded: LoadedRosters, options: BatchOptions): Promise<void> {
  const matchup = await chooseMatchup(loaded.rosters, options, process.stderr);
  const seed = seedOrFresh(options.seed);
  await interruptible(async (signal) => {
    const started = performance.now();
    const tally = await simulate(matchup, seed, options, signal);
    const timing = { seconds: (performance.now() - started) / 1000, threads: options.threads };
    const { runs, survivors } = tally;
    if (signal.aborted) note(`Interrupted after ${plural(runs, "battle")}.`);
    else if (widestInterval(tally) > (options.precision ?? 1))
      note("--runs ran out before --precision was reached.");

    const { wins, intervals } = winsAndIntervals(tally);
    const shares = bySide((side) =>
      Object.fromEntries(Object.entries(survivors[side]).map(([left, won]) => [left, won / runs])),
    );
    const meanSurvivors = bySide((side) =>
      Object.entries(shares[side]).reduce((sum, [left, share]) => sum + Number(left) * share, 0),
    );
    const row = (winner: Winner, left: number | null, battles: number): (string | number | null)[] => {
      const { low, high } = proportionInterval(battles, runs);
      return [winner, left, battles, battles / (runs || 1), low, high];
    };
    await deliver(
      {
        json: () => ({
          seed,
          ships: matchup.ships,
          runs,
          interrupted: signal.aborted,
          wins,
          intervals,
          meanSurvivors,
          survivors,
          timing,
        }),
        text: () =>
          [
            `${plural(runs, "battle")}, ${describeTeams(matchup)}`,
            ...[winTable(tally), survivorTable(shares)].map(formatTable),
          ].join("\n"),
        csv: () => [
          ["winner", "survivors", "battles", "share", "low", "high"],
          ...WINNERS.map((winner) => row(winner, null, wins[winner])),
          ...SIDES.flatMap((side) =>
            Object.entries(survivors[side]).map(([left, won]) => row(side, Number(left), won)),
          ),
        ],
        report: () =>
          fleetReport(loaded, {
            title: "Fleet battles",
            settings: { Teams: describeTeams(matchup), Battles: count(runs), Seed: seed },
            sections: [{ heading: "Who wins", table: winTable(tally) }],
            bySize: Math.max(...Object.values(teamSizes(matchup))),
            survivors: shares,
          }),
      },
      options,
    );
  });
}
