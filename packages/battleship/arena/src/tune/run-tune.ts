import type { Params } from "@flotilla/ai";
import { blocksOf, type Job, type RunOptions, runJob } from "@flotilla/batch";
import { type Estimate, estimateOf } from "@flotilla/batch/mean";
import { RuleError, type Rules } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { BenchContest, type BenchTask, benchPlan } from "../bench/contest.ts";
import { type BenchTally, forfeitScore } from "../bench/tally.ts";
import { gamesPerBlock, type Plan, type Tally } from "../contest.ts";
import { addFaults, countFaults, type FaultLog, logFault } from "../entrants/fault.ts";
import { withdrawnField } from "../entrants/withdrawn.ts";
import { tryBots } from "../trial.ts";
import type { ArenaTask } from "../worker.ts";
import { combinationsOf, type Variations } from "./grid.ts";
import { type Candidate, meanOf, roundsFor, survivorsOf } from "./race.ts";

export const DEFAULT_TUNE_GAMES = 2000;

/** `entrants` holds only the bot that is being tuned. */
export interface TunePlan extends Plan {
  readonly vary: Variations;
  /** The most games that a combination plays in the race, and the number that the winner then plays. */
  readonly games: number;
}

export interface Tried {
  readonly params: Params;
  /** How many games it played before it was dropped. */
  readonly games: number;
  /** Mean shots in those games. The winner's is biased low, since it was picked for having the lowest. */
  readonly mean: number | null;
  readonly faults: number;
  readonly faultsByKind: FaultLog;
  /** Why this combination was withdrawn, if the bot could not finish a game with it. */
  readonly withdrawn?: string;
}

export interface TuneResult {
  readonly seed: string;
  readonly rules: Rules;
  readonly interrupted: boolean;
  /** The winner, measured again on fresh layouts. A forfeit counts as firing at every square. */
  readonly best: Estimate & {
    readonly params: Params;
    readonly games: number;
    readonly faultsByKind: FaultLog;
  };
  /** Every combination. Those that survived the most rounds come first. */
  readonly tried: readonly Tried[];
}

export type TuneRunOptions = <Sum extends Tally>() => RunOptions<ArenaTask, Sum>;

const candidateFor = (params: Params): Candidate => ({ params, scores: [], faults: {} });

/** A job that plays each candidate until it has played `games` games in all. */
function catchUp(plan: Plan, candidates: readonly Candidate[], games: number): Job<BenchTask, BenchTally> {
  const played = candidates[0].scores.length;
  const contestOf = ({ params }: Candidate): BenchContest =>
    new BenchContest(
      benchPlan({ ...plan, entrants: [{ ...plan.entrants[0], params }] }, { games, rows: true }),
    );
  const contests = candidates.map(contestOf);
  const tasks = [...blocksOf(games - played, gamesPerBlock(plan.entrants))].flatMap((block) =>
    contests.map(({ plan: bench }) => ({ bench, block: { ...block, start: played + block.start } })),
  );
  let added = 0;
  return {
    trials: candidates.length * (games - played),
    isSmall: tasks.length <= 4,
    tasks: () => tasks.values(),
    emptySum: () => contests[0].emptySum(),
    add(total, { games: size, rows, shooters }) {
      // Blocks arrive in task order, and the tasks cycle through the candidates.
      const { scores, faults } = candidates[added++ % candidates.length];
      scores.push(...rows.map(([, shots]) => (typeof shots === "number" ? shots : forfeitScore(plan.rules))));
      addFaults(faults, shooters[0].faults);
      total.games += size;
    },
    trialsIn: (total) => total.games,
    isSettled: () => false,
  };
}

/** Plays the combinations on the same layouts, dropping the worst, then measures the winner on new ones. */
export async function runTune(
  { vary, games, ...plan }: TunePlan,
  runOptions: TuneRunOptions,
  onRound?: (leaders: readonly Tried[]) => void,
): Promise<TuneResult> {
  const { signal, onProgress } = runOptions();
  const all = combinationsOf(vary).map(candidateFor);
  const entrants = all.map(({ params }) => ({ ...plan.entrants[0], params }));
  const { withdrawn = {} } = await tryBots<Plan>({ ...plan, entrants }, false, {
    ...runOptions(),
    onProgress: undefined,
  });
  for (const [index, candidate] of all.entries())
    if (withdrawn[index]) logFault(candidate.faults, withdrawn[index], 1);
  let racing = all.filter((_, index) => !withdrawn[index]);
  if (racing.length === 0)
    throw new RuleError(
      [
        `The bot finished no game with any of these values. ${withdrawn[0].message}`,
        ...withdrawn[0].stderr,
      ].join("\n"),
    );

  const triedOf = (candidate: Candidate): Tried => ({
    params: candidate.params,
    games: candidate.scores.length,
    mean: estimateOf(candidate.scores).mean,
    faults: countFaults(candidate.faults),
    faultsByKind: candidate.faults,
    ...withdrawnField(withdrawn[all.indexOf(candidate)]),
  });
  // Each round, and the last measurement, is an equal share of the progress.
  const rounds = roundsFor(games);
  const play = (job: Job<BenchTask, BenchTally>, stage: number): Promise<unknown> =>
    runJob<BenchTask, BenchTally>(job, {
      ...runOptions<BenchTally>(),
      onProgress: (done, total) => onProgress?.(stage + done / total, rounds.length + 1),
    });

  for (const [stage, round] of rounds.entries()) {
    if (stage > 0 && racing.length === 1) break;
    racing = racing.slice(0, round.mostCandidates);
    await play(catchUp(plan, racing, round.games), stage);
    if (signal?.aborted) break;
    racing = survivorsOf(racing);
    onRound?.(racing.map(triedOf));
  }

  const ranked = all.toSorted((a, b) => b.scores.length - a.scores.length || meanOf(a) - meanOf(b));
  const winner = candidateFor(ranked[0].params);
  await play(catchUp({ ...plan, seed: streamSeed(plan.seed, "fresh") }, [winner], games), rounds.length);
  return {
    seed: plan.seed,
    rules: plan.rules,
    interrupted: signal?.aborted ?? false,
    best: {
      params: winner.params,
      games: winner.scores.length,
      ...estimateOf(winner.scores),
      faultsByKind: winner.faults,
    },
    tried: ranked.map(triedOf),
  };
}
