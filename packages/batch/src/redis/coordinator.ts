import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { BatchError } from "../batch-error.ts";
import type { Runner } from "../runner.ts";
import { addressOf, connect, type Envelope, QUEUE_NAME, type RedisSettings, within } from "./connection.ts";

const BLOCKS_IN_FLIGHT = 256;
const WATCH_MS = 1000;
const REDIS_PATIENCE_MS = 15_000;
const WORKER_PATIENCE_MS = 120_000;
const RECHECK_MS = 5000;
const CLEAN_UP_MS = 2000;
/** Redis forgets the results of a run that was killed before it could collect them. */
const KEEP = { age: 3600 };

/** Throws when Redis, or every worker, has been gone too long. Returns when the signal aborts. */
async function watch(queue: Queue, { url, notify }: RedisSettings, signal: AbortSignal): Promise<void> {
  for (let aloneMs = 0; !signal.aborted; await sleep(WATCH_MS, undefined, { ref: false })) {
    const workers = await within(REDIS_PATIENCE_MS, queue.getWorkersCount()).catch(() => {
      throw new BatchError(`Lost the connection to Redis at ${addressOf(url)}.`);
    });
    if (workers === 0 && aloneMs === 0) {
      notify(
        `No worker is connected to Redis at ${addressOf(url)}. Start one with: battleship worker --redis URL`,
      );
    }
    aloneMs = workers === 0 ? aloneMs + WATCH_MS : 0;
    if (aloneMs > WORKER_PATIENCE_MS)
      throw new BatchError(`No worker came in ${WORKER_PATIENCE_MS / 1000} seconds.`);
  }
}

/** Puts blocks on a BullMQ queue, for workers on any machine. */
export async function redisRunner<Task, Result>(settings: RedisSettings): Promise<Runner<Task, Result>> {
  const connection = await connect(settings.url);
  const queue = new Queue(QUEUE_NAME, { connection, streams: { events: { maxLen: 8 * BLOCKS_IN_FLIGHT } } });
  const events = new QueueEvents(QUEUE_NAME, { connection });
  for (const emitter of [queue, events]) emitter.setMaxListeners(0);
  // Connection errors come with every retry. `watch` reports the ones that last.
  queue.on("error", () => {});
  events.on("error", () => {});
  await events.waitUntilReady();

  const waiting = new Map<string, (error: unknown) => void>();
  const closing = new AbortController();
  let failure: unknown;
  watch(queue, settings, closing.signal).catch((error) => {
    failure = error;
    for (const fail of waiting.values()) fail(error);
  });

  /** Adding a job that is there already does nothing, and puts back one that Redis lost in a restart. */
  const runRemotely = async (jobId: string, task: Task): Promise<Result> => {
    const envelope: Envelope<Task> = { version: settings.version, task };
    while (!failure && !closing.signal.aborted) {
      const job = await queue.add("block", envelope, { jobId, removeOnComplete: KEEP, removeOnFail: KEEP });
      const [outcome] = await Promise.allSettled([job.waitUntilFinished(events, RECHECK_MS)]);
      if (outcome.status === "fulfilled") {
        await queue.remove(jobId);
        waiting.delete(jobId);
        return outcome.value;
      }
      if (await job.isFailed()) throw new BatchError(`A worker refused a block. ${outcome.reason.message}`);
    }
    throw failure;
  };

  return {
    window: BLOCKS_IN_FLIGHT,
    run: (task) =>
      new Promise((resolve, reject) => {
        const jobId = randomUUID();
        waiting.set(jobId, reject);
        runRemotely(jobId, task).then(resolve, reject);
      }),
    async close() {
      closing.abort();
      const withdrawn = Promise.allSettled([...waiting.keys()].map((jobId) => queue.remove(jobId)));
      await Promise.allSettled([within(CLEAN_UP_MS, withdrawn)]);
      await Promise.allSettled([within(CLEAN_UP_MS, events.close()), within(CLEAN_UP_MS, queue.close())]);
      connection.disconnect();
    },
  };
}
