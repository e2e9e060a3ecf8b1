import {
  blocksOf,
  type Controls,
  type Interval,
  inlineRunner,
  type Job,
  proportionInterval,
  type RunOptions,
  runJob,
  Z_95,
} from "@flotilla/batch";
import { FleetError } from "../fleet-error.ts";
import { type BySide, bySide, byWinner, type Winner } from "../ship.ts";
import { addTally, emptyTally, type Tally, winsOf } from "../tally.ts";
import { checkMatchup, type Matchup } from "../teams.ts";
import { type BatchBlock, batchSimulator, runsPerBlock } from "./simulate.ts";

export const MAX_RUNS = 1e13;
/** Up to this many blocks are done before threads could start. */
const MOST_BLOCKS_INLINE = 24;

/** Give `runs`, `precision` or both. */
export interface SampleGoal {
  readonly seed: string;
  /** The most battles to fight. */
  readonly runs?: number;
  /** Stop once every interval is this narrow, from end to end: 0.001 is about ±0.05%. */
  readonly precision?: number;
}

export interface Sample {
  readonly seed: string;
  readonly ships: Matchup["ships"];
  readonly runs: number;
  readonly interrupted: boolean;
  readonly wins: Readonly<Record<Winner, number>>;
  /** Wilson's, at 95%, for each share of the battles. */
  readonly intervals: Readonly<Record<Winner, Interval>>;
  /** A loss or a stalemate counts as 0. */
  readonly meanSurvivors: BySide<number>;
  /** For each side, how many battles it won with each number of ships left. */
  readonly survivors: BySide<Readonly<Record<number, number>>>;
  readonly timing: { readonly seconds: number; readonly threads: number };
}

function sharesOf(tally: Tally): Pick<Sample, "wins" | "intervals"> {
  const wins = byWinner((winner) => (winner === "stalemate" ? tally.stalemates : winsOf(tally, winner)));
  return { wins, intervals: byWinner((winner) => proportionInterval(wins[winner], tally.runs)) };
}

export function widestInterval({ intervals }: Pick<Sample, "intervals">): number {
  return Math.max(...Object.values(intervals).map(({ low, high }) => high - low));
}

function jobOf(matchup: Matchup, { runs, precision }: SampleGoal): Job<BatchBlock, Tally> {
  checkMatchup(matchup);
  if (runs === undefined && precision === undefined)
    throw new FleetError("Give a number of runs, or a precision.");
  if (runs !== undefined && !(Number.isInteger(runs) && runs >= 1 && runs <= MAX_RUNS))
    throw new FleetError(`The runs must be a whole number from 1 to ${MAX_RUNS}, not ${runs}.`);
  if (precision !== undefined && !(precision > 0 && precision <= 1))
    throw new FleetError(`The precision is a share above 0 and up to 1, not ${precision}.`);
  const blockSize = runsPerBlock(matchup);
  // An even contest has the widest interval, so no run needs more battles than it would.
  const trials = Math.min(runs ?? MAX_RUNS, Math.ceil((Z_95 / (precision ?? 0)) ** 2));
  return {
    trials,
    isSmall: trials <= MOST_BLOCKS_INLINE * blockSize,
    tasks: () => blocksOf(trials, blockSize),
    emptySum: emptyTally,
    add: addTally,
    trialsIn: (total) => total.runs,
    isSettled: (total) =>
      precision !== undefined && total.runs > 0 && widestInterval(sharesOf(total)) <= precision,
  };
}

/** As `sampleBattles`, wherever the run options has the blocks fought. */
export async function runSample(
  matchup: Matchup,
  goal: SampleGoal,
  runOptions: RunOptions<BatchBlock, Tally>,
): Promise<Sample> {
  const { sum, interrupted, timing } = await runJob(jobOf(matchup, goal), runOptions);
  const { runs, survivors } = sum;
  const meanSurvivors = bySide((side) =>
    Object.entries(survivors[side]).reduce((mean, [left, won]) => mean + Number(left) * (won / runs), 0),
  );
  return {
    seed: goal.seed,
    ships: matchup.ships,
    runs,
    interrupted,
    ...sharesOf(sum),
    meanSurvivors,
    survivors,
    timing,
  };
}

/** Fights many battles on this thread, and returns what `battle --runs --json` prints. */
export function sampleBattles(
  matchup: Matchup,
  { signal, onProgress, ...goal }: SampleGoal & Controls,
): Promise<Sample> {
  return runSample(matchup, goal, {
    threads: 1,
    openRunner: () => inlineRunner({ run: batchSimulator(matchup, goal.seed) }),
    signal,
    onProgress,
  });
}
