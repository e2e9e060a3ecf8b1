import { type BlockWorker, nextTurn } from "@flotilla/batch";
import type { BenchTask } from "./bench/contest.ts";
import { playBenchBlock } from "./bench/play-block.ts";
import type { Pause, Plan, Tally } from "./contest.ts";
import { BuiltInEntrant } from "./entrants/built-in.ts";
import type { Entrant, EntrantSpec } from "./entrants/entrant.ts";
import { withdrawnEntrant } from "./entrants/withdrawn.ts";
import type { TournamentTask } from "./tournament/contest.ts";
import { playFixture } from "./tournament/play-fixture.ts";
import { playTrial, type TrialTask } from "./trial.ts";

const MOST_MS_WITHOUT_PAUSE = 50;

export type ArenaTask = BenchTask | TournamentTask | TrialTask;

/**
 * The external players that this machine's user has supplied. A task can name one, but can never bring code
 * of its own.
 */
export interface ExternalPlayers {
  entrantFor(name: string, plan: Plan): Entrant;
  /** This thread's CPU time so far, if the system can report it. */
  cpuMs?(): number;
  close?(): Promise<void>;
}

/** Plays blocks of any benchmark or tournament. */
export function arenaWorker<Sum extends Tally>(
  externalPlayers: ExternalPlayers,
): BlockWorker<ArenaTask, Sum> {
  let isClosed = false;
  let pausedAt = 0;
  const pause: Pause = {
    isDue: () => performance.now() - pausedAt > MOST_MS_WITHOUT_PAUSE,
    async take() {
      await nextTurn();
      if (isClosed) throw new Error("The run has ended.");
      pausedAt = performance.now();
    },
  };
  const entrantOf = (plan: Plan, { name, strategy, ...options }: EntrantSpec): Entrant =>
    strategy
      ? new BuiltInEntrant(strategy, options, externalPlayers.cpuMs)
      : externalPlayers.entrantFor(name, plan);
  const entrantAt = (plan: Plan, index: number): Entrant =>
    plan.withdrawn?.[index] ? withdrawnEntrant(plan.withdrawn[index]) : entrantOf(plan, plan.entrants[index]);
  const play = (task: ArenaTask): Promise<Tally> => {
    if ("trial" in task) return playTrial(task, entrantAt(task.trial, task.entrant));
    if ("tournament" in task) {
      const pair = task.pairing.map((index) => entrantAt(task.tournament, index));
      return playFixture(task, pair, pause);
    }
    const { bench } = task;
    const everyone = bench.entrants.map((_, index) => entrantAt(bench, index));
    return playBenchBlock(task, everyone, pause, bench.hider && entrantOf(bench, bench.hider));
  };
  return {
    run: async (task) => (await play(task)) as Sum,
    async close() {
      isClosed = true;
      await externalPlayers.close?.();
    },
  };
}
