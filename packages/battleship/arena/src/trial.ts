// Before a run, each bot plays a trial game. A broken bot is withdrawn, so that it doesn't slow every game.

import { type Job, type RunOptions, runJob } from "@flotilla/batch";
import {
  type AsyncPlayer,
  drawLayout,
  Ocean,
  playDuel,
  playSolo,
  type Rules,
  soloView,
} from "@flotilla/engine";
import { Random, streamSeed } from "@flotilla/random";
import type { Plan, Tally } from "./contest.ts";
import { BuiltInEntrant } from "./entrants/built-in.ts";
import { type Entrant, entrantSeed } from "./entrants/entrant.ts";
import { type Fault, isFault } from "./entrants/fault.ts";
import {
  FORFEITS_TO_WITHDRAW,
  isSlowFault,
  SLOW_FAULTS_TO_WITHDRAW,
  type Withdrawal,
} from "./entrants/withdrawn.ts";

export interface TrialTask {
  readonly trial: Plan;
  readonly entrant: number;
  /** False for a benchmark, whose trial has no opponent and never asks the bot for a layout. */
  readonly isDuel: boolean;
}

export interface TrialTally extends Tally {
  readonly withdrawn: Record<number, Withdrawal>;
}

/** Has the player sink one fleet, with no opponent. Returns its fault, if it had one. */
export async function faultAlone(
  player: AsyncPlayer,
  rules: Rules,
  seed: string,
): Promise<Fault | undefined> {
  const ocean = new Ocean(rules, drawLayout(rules, new Random(seed, "layout")));
  try {
    await playSolo(ocean, player);
    await player.end?.(soloView(ocean), true);
    return undefined;
  } catch (error) {
    if (isFault(error)) return error;
    throw error;
  }
}

/** The opponent is the weakest strategy, so that the bot gets to finish its game. */
async function faultInDuel(player: AsyncPlayer, rules: Rules, seed: string): Promise<Fault | undefined> {
  const opponent = new BuiltInEntrant("random").startGame(rules, seed);
  return (await playDuel([player, opponent], { rules, first: 0, isFault })).faults[0];
}

/** Plays until the bot finishes a game, or has forfeited enough games to be withdrawn. */
export async function playTrial(
  { trial, entrant: index, isDuel }: TrialTask,
  entrant: Entrant,
): Promise<TrialTally> {
  let hasReplied = false;
  const heard = async <Reply>(reply: Reply | Promise<Reply>): Promise<Reply> => {
    await reply;
    hasReplied = true;
    return reply;
  };
  for (let game = 1; ; game++) {
    const seed = streamSeed(trial.seed, "trial", game);
    entrant.startMatch();
    const { place, shoot, end } = entrant.startGame(
      trial.rules,
      entrantSeed(seed),
      `trial ${game}`,
      trial.entrants[index].params,
    );
    const player: AsyncPlayer = { place: () => heard(place()), shoot: (view) => heard(shoot(view)), end };
    const fault = await (isDuel ? faultInDuel : faultAlone)(player, trial.rules, seed);
    if (!fault) return { games: 1, records: [], withdrawn: {} };
    const { kind, message, stderr } = fault;
    // A bot that timed out without ever replying gets no second try, which would only time out again.
    if (
      game >= (isSlowFault(kind) ? SLOW_FAULTS_TO_WITHDRAW : FORFEITS_TO_WITHDRAW) ||
      (kind === "late" && !hasReplied)
    )
      return { games: 1, records: [], withdrawn: { [index]: { kind, message, stderr } } };
  }
}

/** Returns the plan, with any bots that can't finish a game marked as withdrawn. */
export async function tryBots<ThePlan extends Plan>(
  plan: ThePlan,
  isDuel: boolean,
  runOptions: RunOptions<TrialTask, TrialTally>,
): Promise<ThePlan> {
  const { rules, seed, entrants, moveTime, scripts } = plan;
  const trial = { rules, seed, entrants, moveTime, scripts };
  const tasks = entrants.flatMap(({ strategy }, entrant) => (strategy ? [] : { trial, entrant, isDuel }));
  const job: Job<TrialTask, TrialTally> = {
    trials: tasks.length,
    isSmall: tasks.length <= 2,
    tasks: () => tasks.values(),
    emptySum: () => ({ games: 0, records: [], withdrawn: {} }),
    add(total, part) {
      total.games += part.games;
      Object.assign(total.withdrawn, part.withdrawn);
    },
    trialsIn: ({ games }) => games,
    isSettled: () => false,
  };
  const { withdrawn } = (await runJob(job, runOptions)).sum;
  return Object.keys(withdrawn).length > 0 ? { ...plan, withdrawn } : plan;
}
