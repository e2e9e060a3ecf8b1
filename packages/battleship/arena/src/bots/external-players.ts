import { BatchError } from "@flotilla/batch";
import type { ExternalPlayers } from "../worker.ts";
import { threadCpuMs } from "./cpu-time.ts";
import { OutsideBot } from "./outside-bot.ts";
import type { BotCommand } from "./process-tree.ts";
import { Transcript } from "./transcript.ts";
import type { Watchdog } from "./watchdog.ts";

export type BotCommands = ReadonlyMap<string, BotCommand>;

/** With this many bots or fewer, all are kept running, since a restart costs more than many games. */
const FEW_BOTS = 4;
const BOTS_IN_PLAY = 2;

/** Starts bots as processes. Each is kept running from block to block, unless too many are running. */
export function botsAsExternalPlayers(commands: BotCommands, watchdog: Watchdog): ExternalPlayers {
  const bots = new Map<string, OutsideBot>();
  /** The running bots, least recently used first. */
  const running = new Set<OutsideBot>();
  const stopping = new Set<Promise<unknown>>();
  const mostRunning = commands.size <= FEW_BOTS ? FEW_BOTS : BOTS_IN_PLAY;

  const markUsed = (bot: OutsideBot): void => {
    running.delete(bot);
    for (const idle of [...running.add(bot)].slice(0, -mostRunning)) {
      running.delete(idle);
      const stopped: Promise<unknown> = idle.stopProcess().then(() => stopping.delete(stopped));
      stopping.add(stopped);
    }
  };
  return {
    entrantFor(name, { moveTime, keepsLogs, scripts }) {
      const command = commands.get(name);
      if (command === undefined)
        throw new BatchError(`It has no bot named "${name}". Start it with --bot ${name}=COMMAND.`);
      const bot: OutsideBot =
        bots.get(name) ?? new OutsideBot(command, { moveTime, watchdog, onMatch: () => markUsed(bot) });
      bot.moveTime = moveTime;
      bot.scripts = scripts?.[name] === undefined ? undefined : { name, hash: scripts[name] };
      bot.transcript = keepsLogs && new Transcript();
      bots.set(name, bot);
      return bot;
    },
    cpuMs: threadCpuMs,
    async close() {
      await Promise.all([...stopping, ...[...bots.values()].map((bot) => bot.close())]);
    },
  };
}
