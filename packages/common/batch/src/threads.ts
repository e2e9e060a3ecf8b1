import { workerData } from "node:worker_threads";
import type { BlockWorker, Runner } from "./runner.ts";

const BLOCKS_IN_FLIGHT_PER_THREAD = 4;
/** Caps V8's young generation, which would otherwise grow to 48 MB of garbage in each thread. */
const YOUNG_HEAP_MB = 12;

type Message<Task> = { readonly task: Task } | { readonly close: true };

/** Makes the default export of a worker file. `setUp` runs once in each thread, on the pool's settings. */
export function serveBlocks<Settings, Task, Result>(
  setUp: (settings: Settings) => BlockWorker<Task, Result>,
): (message: Message<Task>) => unknown {
  const worker = setUp(workerData);
  return (message) => ("task" in message ? worker.run(message.task) : worker.close?.());
}

export async function threadRunner<Task, Result>(
  workerFile: URL,
  settings: unknown,
  threads: number,
): Promise<Runner<Task, Result>> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Message<Task>, Result>({
    filename: workerFile.href,
    workerData: settings,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    // Otherwise an idle thread blocks, and gets no events from the processes that it has started.
    atomics: "disabled",
    recordTiming: false,
  });
  let running = 0;
  return {
    window: threads * BLOCKS_IN_FLIGHT_PER_THREAD,
    run(task) {
      running++;
      return pool.run({ task }).finally(() => running--);
    },
    async close() {
      // If all threads are idle, each gets one close message. Otherwise they are stopped without one.
      if (running === 0) await Promise.all(pool.threads.map(() => pool.run({ close: true })));
      // A result can still arrive from a thread that is being stopped, and piscina reports that as an error.
      pool.on("error", () => {});
      await pool.destroy();
    },
  };
}
