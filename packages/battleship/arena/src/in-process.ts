// Benchmarks and tournaments for the library's users. They run on the calling thread, in Node or a browser.
import {
  BUILT_INS,
  MAX_EFFORT,
  optionsFor,
  PRIORS,
  type StrategyName,
  type StrategyOptions,
} from "@flotilla/ai";
import { type Controls, inlineRunner, type RunOptions } from "@flotilla/batch";
import { checked, type Layout, makeRules, RuleError, type Rules, wholeNumber } from "@flotilla/engine";
import * as v from "valibot";
import { benchPlan } from "./bench/contest.ts";
import { LAYOUT_STYLES, type LayoutStyle } from "./bench/layouts.ts";
import { type BenchResult, runBench } from "./bench/summary.ts";
import type { Plan, Tally } from "./contest.ts";
import { type EntrantSpec, paramSchema, unusedName } from "./entrants/entrant.ts";
import { type AsyncStrategy, ExternalPlayer, type Hider } from "./entrants/external-player.ts";
import { DEFAULT_MOVE_TIME_MS, MAX_ENTRANTS, MAX_GAMES, MAX_MATCH_LENGTH, MAX_MATCHES } from "./limits.ts";
import { tournamentPlan } from "./tournament/contest.ts";
import { runTournament, type TournamentResult } from "./tournament/summary.ts";
import type { Variations } from "./tune/grid.ts";
import { DEFAULT_TUNE_GAMES, runTune, type TuneResult } from "./tune/run-tune.ts";
import { type ArenaTask, arenaWorker } from "./worker.ts";

interface ContestOptions extends Controls, StrategyOptions {
  /** The strategies to compare, by name. Each is one of `STRATEGIES` or your own. */
  readonly strategies: Readonly<Record<string, AsyncStrategy>>;
  /** By default a random seed, which is reported in the result. */
  readonly seed?: string;
  /** Changes to the classic rules. */
  readonly rules?: Partial<Rules>;
}

export interface BenchOptions extends ContestOptions {
  /** Games for each strategy. By default 1,000, or up to a million with a margin. */
  readonly games?: number;
  /** Stop once two strategies are shown to differ, or to be within this many shots of each other. */
  readonly margin?: number;
  /** How many games a strategy's memory lasts. By default 1. */
  readonly matchLength?: number;
  /** A layout style (by default `uniform`), layouts to cycle through, or a hider to place the fleets. */
  readonly layouts?: LayoutStyle | readonly Layout[] | Hider;
}

export interface TuneOptions extends Controls, Pick<ContestOptions, "seed" | "rules"> {
  /** The strategy to tune. It receives each combination of values as `params`. */
  readonly strategy: AsyncStrategy;
  /** The values to try, by parameter name. */
  readonly vary: Variations;
  /** The most games that a combination plays. The winner then plays this many more. By default 2,000. */
  readonly games?: number;
}

export interface TournamentOptions extends ContestOptions {
  /** Games in a match. A strategy's memory lasts for one match. By default 10. */
  readonly games?: number;
  /** Matches for each pair. By default 20, or up to 100,000 with a margin. */
  readonly matches?: number;
  /** Stop once two strategies are shown to differ, or to win within this of 50%: 0.05 means 45% to 55%. */
  readonly margin?: number;
}

const strategySchema = v.object({ start: v.function("must be a function, as in a strategy") });
const contestEntries = {
  strategies: v.record(v.string(), strategySchema),
  seed: v.optional(v.string()),
  rules: v.optional(v.unknown()),
  effort: v.optional(wholeNumber(0, MAX_EFFORT)),
  prior: v.optional(v.picklist(PRIORS)),
  margin: v.optional(v.pipe(v.number(), v.gtValue(0))),
  signal: v.optional(v.unknown()),
  onProgress: v.optional(v.function()),
};
const benchSchema = v.strictObject({
  ...contestEntries,
  games: v.optional(wholeNumber(1, MAX_GAMES)),
  matchLength: v.optional(wholeNumber(1, MAX_MATCH_LENGTH)),
  layouts: v.optional(
    v.union([v.picklist(LAYOUT_STYLES), v.pipe(v.array(v.unknown()), v.nonEmpty()), strategySchema]),
  ),
});
const tuneSchema = v.strictObject({
  ...v.pick(benchSchema, ["seed", "rules", "signal", "onProgress"]).entries,
  strategy: strategySchema,
  vary: v.record(v.string(), v.array(paramSchema)),
  games: v.optional(wholeNumber(2, MAX_GAMES)),
});
const tournamentSchema = v.strictObject({
  ...contestEntries,
  games: v.optional(wholeNumber(1, MAX_MATCH_LENGTH)),
  matches: v.optional(wholeNumber(1, MAX_MATCHES)),
});

function specOf(name: string, given: Hider, options: StrategyOptions): EntrantSpec {
  const strategy = (Object.keys(BUILT_INS) as StrategyName[]).find((own) => BUILT_INS[own] === given);
  return strategy ? { name, strategy, ...optionsFor(strategy, options) } : { name };
}

function planOf(options: BenchOptions | TournamentOptions, fewest: number): Plan {
  const {
    strategies,
    rules,
    margin,
    seed = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16),
  } = options;
  const entrants = Object.entries(strategies).map(([name, given]) => specOf(name, given, options));
  if (entrants.length < fewest || entrants.length > MAX_ENTRANTS)
    throw new RuleError(`Give ${fewest} to ${MAX_ENTRANTS} strategies.`);
  if (margin !== undefined && entrants.length !== 2)
    throw new RuleError("A margin compares exactly two strategies.");
  return { rules: makeRules(rules), seed, entrants, moveTime: DEFAULT_MOVE_TIME_MS, margin };
}

function runOptionsOf<Sum extends Tally>({
  strategies,
  signal,
  onProgress,
}: ContestOptions): RunOptions<ArenaTask, Sum> {
  const worker = arenaWorker<Sum>({ entrantFor: (name) => new ExternalPlayer(strategies[name]) });
  return { threads: 1, openRunner: () => inlineRunner(worker), signal, onProgress };
}

/** Counts each strategy's shots on the same layouts. Returns what `battleship bench --json` prints. */
export async function bench(options: BenchOptions): Promise<BenchResult> {
  checked(benchSchema, options);
  const { layouts, strategies } = options;
  const plan = planOf(options, 1);
  if (typeof layouts !== "object" || !("start" in layouts))
    return (await runBench(benchPlan(plan, { ...options, layouts }), runOptionsOf(options))).result;
  const hider = specOf(unusedName("hider", plan.entrants), layouts, options);
  const players = { ...options, strategies: { ...strategies, [hider.name]: layouts as AsyncStrategy } };
  return (await runBench(benchPlan(plan, { ...options, layouts: undefined, hider }), runOptionsOf(players)))
    .result;
}

/** Finds the parameter values that take the fewest shots. Returns what `battleship tune --json` prints. */
export async function tune(options: TuneOptions): Promise<TuneResult> {
  checked(tuneSchema, options);
  const { strategy, vary, games = DEFAULT_TUNE_GAMES, ...rest } = options;
  const contest = { ...rest, strategies: { bot: strategy } };
  return runTune({ ...planOf(contest, 1), vary, games }, () => runOptionsOf(contest));
}

/** A round robin with Elo ratings: what `battleship tournament --json` prints. */
export async function tournament(options: TournamentOptions): Promise<TournamentResult> {
  checked(tournamentSchema, options);
  return (await runTournament(tournamentPlan(planOf(options, 2), options), runOptionsOf(options))).result;
}
