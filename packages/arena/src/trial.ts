// Before a run, each bot is tried alone. So a broken one costs its time once, and not in every game.
import { type Job, runJob, type Venue } from "@flotilla/batch";
import { type AsyncPlayer, drawLayout, Ocean, playSolo } from "@flotilla/engine";
import { Random, streamSeed } from "@flotilla/random";
import type { Plan, Tally } from "./contest.ts";
import { type Entrant, entrantSeed } from "./entrants/entrant.ts";
import { isFault } from "./entrants/fault.ts";
import type { Withdrawal } from "./entrants/withdrawn.ts";

/** A bot that finishes even half its games fails this many in a row once in a million trials. */
const MOST_TRIES = 20;

export interface TrialTask {
  readonly trial: Plan;
  readonly entrant: number;
  /** A benchmark never asks for a layout, so its bots need not have one. */
  readonly places: boolean;
}

export interface TrialTally extends Tally {
  readonly withdrawn: Record<number, Withdrawal>;
}

/** Plays until the bot finishes a game, which for a sound one is its first. */
export async function playTrial(
  { trial, entrant: index, places }: TrialTask,
  entrant: Entrant,
): Promise<TrialTally> {
  const { rules } = trial;
  const tally: TrialTally = { games: 1, records: [], withdrawn: {} };
  let hasReplied = false;
  const heard = async <Reply>(reply: Reply | Promise<Reply>): Promise<Reply> => {
    await reply;
    hasReplied = true;
    return reply;
  };
  for (let game = 1; game <= MOST_TRIES; game++) {
    entrant.startMatch();
    const player: AsyncPlayer = entrant.startGame(rules, entrantSeed(streamSeed(trial.seed, "trial", game)));
    const ocean = new Ocean(rules, drawLayout(rules, new Random(trial.seed, "trial layout", game)).layout);
    try {
      if (places) await heard(player.place());
      await playSolo(ocean, { shoot: (view) => heard(player.shoot(view)) });
      await player.end?.({ rules, shots: ocean.shots, pending: [], incoming: [] }, true);
      return { ...tally, withdrawn: {} };
    } catch (error) {
      if (!isFault(error)) throw error;
      const { kind, message, stderr } = error;
      tally.withdrawn[index] = { kind, message, stderr };
      // Waiting out its start-up again would only give the same silence.
      if (kind === "late" && !hasReplied) break;
    }
  }
  return tally;
}

/** The plan, with those of its bots withdrawn that can't finish a game. */
export async function tryBots<ThePlan extends Plan>(
  plan: ThePlan,
  places: boolean,
  venue: Venue<TrialTask, TrialTally>,
): Promise<ThePlan> {
  const { rules, seed, entrants, moveTime } = plan;
  const trial = { rules, seed, entrants, moveTime };
  const tasks = entrants.flatMap(({ strategy }, entrant) => (strategy ? [] : { trial, entrant, places }));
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
  const { withdrawn } = (await runJob(job, venue)).sum;
  return Object.keys(withdrawn).length > 0 ? { ...plan, withdrawn } : plan;
}
