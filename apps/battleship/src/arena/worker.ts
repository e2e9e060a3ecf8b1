import { workOnRedis } from "@flotilla/batch/redis";
import { interruptible, note, VERSION } from "@flotilla/command";
import { startThreads } from "./contest.ts";
import { type EntrantOptions, entrantsFrom } from "./entrants.ts";

export async function runWorker(
  options: EntrantOptions & { readonly redis: string; readonly threads: number },
): Promise<void> {
  const { commands } = await entrantsFrom(options, "");
  return interruptible(async (signal) => {
    const runner = await startThreads(commands, options.threads);
    try {
      await workOnRedis(
        runner,
        { url: options.redis, version: VERSION, notify: note, concurrency: options.threads },
        signal,
      );
    } finally {
      await runner.close();
    }
  });
}
