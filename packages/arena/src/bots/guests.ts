import { BatchError } from "@flotilla/batch";
import type { Guests } from "../worker.ts";
import { threadCpuMs } from "./cpu-time.ts";
import type { Guardian } from "./guardian.ts";
import { OutsideBot } from "./outside-bot.ts";
import type { BotCommand } from "./process-tree.ts";

export type BotCommands = ReadonlyMap<string, BotCommand>;

/** Guests that are programs. A bot's process is kept from block to block. */
export function botsAsGuests(commands: BotCommands, guardian: Guardian): Guests {
  const bots = new Map<string, OutsideBot>();
  return {
    entrantFor(name, { moveTime }) {
      const command = commands.get(name);
      if (command === undefined)
        throw new BatchError(`It has no bot named "${name}". Start it with --bot ${name}=COMMAND.`);
      const bot = bots.get(name) ?? new OutsideBot(command, { moveTime, guardian });
      bot.moveTime = moveTime;
      bots.set(name, bot);
      return bot;
    },
    cpuMs: threadCpuMs,
    async close() {
      await Promise.all([...bots.values()].map((bot) => bot.close()));
    },
  };
}
