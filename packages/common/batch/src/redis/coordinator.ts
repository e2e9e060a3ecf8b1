import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { BatchError } from "../batch-error.ts";
import type { Runner } from "../runner.ts";
import { parseAddress } from "./address.ts";
import {
  ABANDONED,
  connect,
  type Envelope,
  QUEUE_NAME,
  type RedisSettings,
  refusalIn,
  within,
} from "./connection.ts";
import { announceRun, countThreads, RENEW_MS, withdrawRun } from "./presence.ts";

/** A short queue keeps every worker busy, and lets runs that share the workers take turns. */
const BLOCKS_PER_THREAD = 4;
const MOST_BLOCKS_IN_FLIGHT = 256;
const REDIS_PATIENCE_MS = 15_000;
const WORKER_PATIENCE_MS = 120_000;
const RECHECK_MS = 5000;
const CLEAN_UP_MS = 2000;
/** Results expire after this many seconds, in case their run is killed before it collects them. */
const KEEP = { age: 3600 };

/** Throws when Redis, or every worker, has been gone too long. Returns when the signal aborts. */
async function watch(
  checkIn: () => Promise<number>,
  { url, notify }: RedisSettings,
  signal: AbortSignal,
): Promise<void> {
  const { host } = parseAddress(url);
  for (let aloneMs = 0; !signal.aborted; await sleep(RENEW_MS, undefined, { ref: false })) {
    // The extra time covers an outage that began just before this check, and reconnecting after it.
    const threads = await within(REDIS_PATIENCE_MS + RENEW_MS, checkIn()).catch((error) => {
      throw refusalIn(error, url) ?? new BatchError(`Lost the connection to Redis at ${host}.`);
    });
    aloneMs = threads === 0 ? aloneMs + RENEW_MS : 0;
    // Warn only after two checks in a row find no worker. If Redis has just restarted, workers need time to
    // check in again.
    if (aloneMs === 2 * RENEW_MS)
      notify(`No worker is connected to Redis at ${host}. Start one with: battleship worker --redis URL`);
    if (aloneMs > WORKER_PATIENCE_MS)
      throw new BatchError(`No worker came in ${WORKER_PATIENCE_MS / 1000} seconds.`);
  }
}

/** Puts blocks on a BullMQ queue, for workers on any machine. */
export async function redisRunner<Task, Result>(settings: RedisSettings): Promise<Runner<Task, Result>> {
  const connection = await connect(settings.url);
  const run = randomUUID();
  let threads = 0;
  const checkIn = async (): Promise<number> => {
    await announceRun(connection, run);
    threads = await countThreads(connection);
    return threads;
  };
  await within(REDIS_PATIENCE_MS, checkIn()).catch((error) => {
    connection.disconnect();
    throw refusalIn(error, settings.url) ?? error;
  });

  const options = { connection, skipVersionCheck: true };
  const queue = new Queue(QUEUE_NAME, {
    ...options,
    streams: { events: { maxLen: 8 * MOST_BLOCKS_IN_FLIGHT } },
  });
  const events = new QueueEvents(QUEUE_NAME, options);
  for (const emitter of [queue, events]) emitter.setMaxListeners(0);
  // Every failed retry emits a connection error. They are ignored, since `watch` reports a lasting outage.
  queue.on("error", () => {});
  events.on("error", () => {});
  await events.waitUntilReady();

  const waiting = new Map<string, (error: unknown) => void>();
  const closing = new AbortController();
  let failure: unknown;
  watch(checkIn, settings, closing.signal).catch((error) => {
    failure = error;
    for (const fail of waiting.values()) fail(error);
  });

  /**
   * Queues a task and waits for its result. The loop adds the job again in case Redis lost it in a restart.
   * That is safe, since adding a job that already exists does nothing.
   */
  const runRemotely = async (jobId: string, task: Task): Promise<Result> => {
    const envelope: Envelope<Task> = { version: settings.version, run, task };
    while (!failure && !closing.signal.aborted) {
      const job = await queue.add("block", envelope, { jobId, removeOnComplete: KEEP, removeOnFail: KEEP });
      const [outcome] = await Promise.allSettled([job.waitUntilFinished(events, RECHECK_MS)]);
      if (outcome.status === "fulfilled") {
        await queue.remove(jobId);
        waiting.delete(jobId);
        return outcome.value;
      }
      // After an outage the wait may time out and miss the failure event, so read the reason from the job.
      const reason = (await queue.getJob(jobId))?.failedReason;
      if (reason === ABANDONED) await Promise.all([announceRun(connection, run), queue.remove(jobId)]);
      else if (reason) throw new BatchError(`A worker refused a block. ${reason}`);
    }
    throw failure ?? new BatchError("The run has ended.");
  };

  return {
    get window() {
      return Math.min(MOST_BLOCKS_IN_FLIGHT, BLOCKS_PER_THREAD * Math.max(1, threads));
    },
    run: (task) =>
      new Promise((resolve, reject) => {
        const jobId = randomUUID();
        waiting.set(jobId, reject);
        runRemotely(jobId, task).then(resolve, (error) => reject(refusalIn(error, settings.url) ?? error));
      }),
    async close() {
      closing.abort();
      const withdrawn = [
        withdrawRun(connection, run),
        ...[...waiting.keys()].map((jobId) => queue.remove(jobId)),
      ];
      await Promise.allSettled([within(CLEAN_UP_MS, Promise.allSettled(withdrawn))]);
      await Promise.allSettled([within(CLEAN_UP_MS, events.close()), within(CLEAN_UP_MS, queue.close())]);
      connection.disconnect();
    },
  };
}
