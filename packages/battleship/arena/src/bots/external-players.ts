import { BatchError } from "@flotilla/batch";
import type { ExternalPlayers } from "../worker.ts";
import { threadCpuMs } from "./cpu-time.ts";
import { OutsideBot } from "./outside-bot.ts";
import type { BotCommand } from "./process-tree.ts";
import { Transcript } from "./transcript.ts";
import type { Watchdog } from "./watchdog.ts";

export type BotCommands = ReadonlyMap<string, BotCommand>;

/** Up to this many bots are all kept running, since starting one costs more than many games. */
const FEW_BOTS = 4;
const BOTS_IN_PLAY = 2;

/** Starts bots as processes. Each is kept running from block to block, unless too many are running. */
export function botsAsExternalPlayers(commands: BotCommands, watchdog: Watchdog): ExternalPlayers {
  const bots = new Map<string, OutsideBot>();
  /** The running bots, least recently used first. */
  const awake = new Set<OutsideBot>();
  const resting = new Set<Promise<unknown>>();
  const mostAwake = commands.size <= FEW_BOTS ? FEW_BOTS : BOTS_IN_PLAY;

  const wake = (bot: OutsideBot): void => {
    awake.delete(bot);
    for (const idle of [...awake.add(bot)].slice(0, -mostAwake)) {
      awake.delete(idle);
      const rest: Promise<unknown> = idle.rest().then(() => resting.delete(rest));
      resting.add(rest);
    }
  };
  return {
    entrantFor(name, { moveTime, keepsLogs, scripts }) {
      const command = commands.get(name);
      if (command === undefined)
        throw new BatchError(`It has no bot named "${name}". Start it with --bot ${name}=COMMAND.`);
      const bot: OutsideBot =
        bots.get(name) ?? new OutsideBot(command, { moveTime, watchdog, onMatch: () => wake(bot) });
      bot.moveTime = moveTime;
      bot.scripts = scripts?.[name] === undefined ? undefined : { name, hash: scripts[name] };
      bot.transcript = keepsLogs && new Transcript();
      bots.set(name, bot);
      return bot;
    },
    cpuMs: threadCpuMs,
    async close() {
      await Promise.all([...resting, ...[...bots.values()].map((bot) => bot.close())]);
    },
  };
}
