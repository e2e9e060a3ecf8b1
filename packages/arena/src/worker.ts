import { type BlockWorker, nextTurn } from "@flotilla/batch";
import type { BenchTask } from "./bench/contest.ts";
import { playBenchBlock } from "./bench/play-block.ts";
import type { Pause, Plan, Tally } from "./contest.ts";
import { BuiltInEntrant } from "./entrants/built-in.ts";
import type { Entrant } from "./entrants/entrant.ts";
import type { TournamentTask } from "./tournament/contest.ts";
import { playFixture } from "./tournament/play-fixture.ts";

const MOST_MS_WITHOUT_PAUSE = 50;

export type ArenaTask = BenchTask | TournamentTask;

/** The code that this machine's user has supplied. A task can ask for a guest by name, and never bring its own. */
export interface Guests {
  entrantFor(name: string, plan: Plan): Entrant;
  /** A clock of this thread's CPU time, where there is one. */
  cpuMs?(): number;
  close?(): Promise<void>;
}

/** Plays blocks of any benchmark or tournament. Each block's sum is of its own contest's kind. */
export function arenaWorker<Sum extends Tally>(guests: Guests): BlockWorker<ArenaTask, Sum> {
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
  return {
    async run(task) {
      const plan = "bench" in task ? task.bench : task.tournament;
      const entrants = plan.entrants.map(({ name, strategy, ...options }) =>
        strategy ? new BuiltInEntrant(strategy, options, guests.cpuMs) : guests.entrantFor(name, plan),
      );
      const sum: Tally = await ("bench" in task
        ? playBenchBlock(task, entrants, pause)
        : playFixture(task, entrants, pause));
      return sum as Sum;
    },
    async close() {
      isClosed = true;
      await guests.close?.();
    },
  };
}
