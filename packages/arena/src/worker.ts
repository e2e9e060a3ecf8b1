import { setImmediate as nextTurn } from "node:timers/promises";
import type { BlockWorker } from "@flotilla/batch";
import { RuleError } from "@flotilla/engine";
import type { BenchTask } from "./bench/contest.ts";
import { playBenchBlock } from "./bench/play-block.ts";
import { OutsideBot } from "./bots/outside-bot.ts";
import type { BotCommand } from "./bots/watchdog.ts";
import { BuiltIn, type Contender, type Entrant } from "./contender.ts";
import type { Pause, Tally } from "./contest.ts";
import type { TournamentTask } from "./tournament/contest.ts";
import { playFixture } from "./tournament/play-fixture.ts";

const MOST_MS_WITHOUT_PAUSE = 50;

export type ArenaTask = BenchTask | TournamentTask;

/** The outside bots that this machine's user has named. A task can ask for one by name, and never bring a command. */
export type BotCommands = ReadonlyMap<string, BotCommand>;

/** Plays blocks of any benchmark or tournament. A bot's process is kept from block to block. */
export function arenaWorker(commands: BotCommands): BlockWorker<ArenaTask, Tally> {
  const bots = new Map<string, OutsideBot>();
  const contenderFor = ({ name, strategy, effort }: Entrant, moveTime: number): Contender => {
    if (strategy) return new BuiltIn(strategy, effort);
    const command = commands.get(name);
    if (command === undefined)
      throw new RuleError(`It has no bot named "${name}". Start it with --bot ${name}=COMMAND.`);
    const bot = bots.get(name) ?? new OutsideBot(command, moveTime);
    bot.moveTime = moveTime;
    bots.set(name, bot);
    return bot;
  };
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
      const { entrants, moveTime } = "bench" in task ? task.bench : task.tournament;
      const contenders = entrants.map((entrant) => contenderFor(entrant, moveTime));
      return "bench" in task ? playBenchBlock(task, contenders, pause) : playFixture(task, contenders, pause);
    },
    async close() {
      isClosed = true;
      await Promise.all([...bots.values()].map((bot) => bot.close()));
    },
  };
}
