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
import { type ByEnding, byEnding } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { type BattleCost, battleCostOf, meanSurvivorsOf } from "../odds.ts";
import { checkMatchup, ruleOf } from "../rules/index.ts";
import type { CombatRule } from "../rules/rule.ts";
import type { BySide } from "../ship.ts";
import { addTally, battlesEnding, emptyTally, type Tally } from "../tally.ts";
import type { Matchup } from "../teams.ts";
import { type BatchBlock, batchSimulator, runsPerBlock } from "./simulate.ts";

export const MAX_RUNS = 1e13;
/** A job of up to this many blocks runs on the calling thread, since starting workers would take longer. */
const MOST_BLOCKS_INLINE = 24;

/** Give `runs`, `precision` or both. */
export interface SampleGoal {
  readonly seed: string;
  /** The most battles to fight. */
  readonly runs?: number;
  /** Stop once every interval is this narrow, from end to end: 0.001 is about ±0.05%. */
  readonly precision?: number;
}

export interface Sample extends Partial<BattleCost> {
  readonly seed: string;
  readonly ships: Matchup["ships"];
  readonly runs: number;
  readonly interrupted: boolean;
  readonly wins: ByEnding<number>;
  /** The 95% Wilson interval for each ending's share of the battles. */
  readonly intervals: ByEnding<Interval>;
  /** The mean number of ships that each side has left. A battle that it doesn't win counts as 0. */
  readonly meanSurvivors: BySide<number>;
  /** For each side, how many battles it won with each number of ships left. */
  readonly survivors: BySide<Readonly<Record<number, number>>>;
  readonly timing: { readonly seconds: number; readonly threads: number };
}

export function sharesOf(tally: Tally, { endings }: CombatRule): Pick<Sample, "wins" | "intervals"> {
  return {
    wins: byEnding(endings, (ending) => battlesEnding(tally, ending)),
    intervals: byEnding(endings, (ending) => proportionInterval(battlesEnding(tally, ending), tally.runs)),
  };
}

/** How many battles make every interval at most `precision` wide, in the worst case of an even contest. */
export function runsForPrecision(precision: number): number {
  return Math.ceil((Z_95 / precision) ** 2);
}

export function widestInterval({ intervals }: Pick<Sample, "intervals">): number {
  return Math.max(...Object.values(intervals).map(({ low, high }) => high - low));
}

function jobOf(matchup: Matchup, { runs, precision }: SampleGoal): Job<BatchBlock, Tally> {
  const rule = checkMatchup(matchup);
  if (runs === undefined && precision === undefined)
    throw new FleetError("Give a number of runs, or a precision.");
  if (runs !== undefined && !(Number.isInteger(runs) && runs >= 1 && runs <= MAX_RUNS))
    throw new FleetError(`The runs must be a whole number from 1 to ${MAX_RUNS}, not ${runs}.`);
  if (precision !== undefined && !(precision > 0 && precision <= 1))
    throw new FleetError(`The precision is a share above 0 and up to 1, not ${precision}.`);
  const blockSize = runsPerBlock(matchup);
  const trials = Math.min(runs ?? MAX_RUNS, runsForPrecision(precision ?? 0));
  return {
    trials,
    isSmall: trials <= MOST_BLOCKS_INLINE * blockSize,
    tasks: () => blocksOf(trials, blockSize),
    emptySum: emptyTally,
    add: addTally,
    trialsIn: (total) => total.runs,
    isSettled: (total) =>
      precision !== undefined && total.runs > 0 && widestInterval(sharesOf(total, rule)) <= precision,
  };
}

/** Like `sampleBattles`, but runs on the threads that `runOptions` provides. */
export async function runSample(
  matchup: Matchup,
  goal: SampleGoal,
  runOptions: RunOptions<BatchBlock, Tally>,
): Promise<Sample> {
  const { sum, interrupted, timing } = await runJob(jobOf(matchup, goal), runOptions);
  const { runs, survivors } = sum;
  const rule = ruleOf(matchup);
  return {
    seed: goal.seed,
    ships: matchup.ships,
    runs,
    interrupted,
    ...sharesOf(sum, rule),
    meanSurvivors: meanSurvivorsOf(sum),
    survivors,
    ...(rule.hasRounds && battleCostOf(sum, matchup.rosters)),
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
