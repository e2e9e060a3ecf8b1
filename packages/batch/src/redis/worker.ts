import { once } from "node:events";
import { UnrecoverableError, Worker } from "bullmq";
import type { Runner } from "../runner.ts";
import { addressOf, connect, type Envelope, QUEUE_NAME, type RedisSettings } from "./connection.ts";

/** A dead worker's blocks go back on the queue within about twice this. */
const LOCK_MS = 4000;
const MAX_WORKER_DEATHS_A_BLOCK = 10;

/**
 * Runs blocks from the queue until the signal aborts. The runner must work on other threads, since
 * this one has to stay free to renew its locks.
 */
export async function workOnRedis<Task, Result>(
  runner: Runner<Task, Result>,
  { url, version, notify, concurrency }: RedisSettings & { readonly concurrency: number },
  signal: AbortSignal,
): Promise<void> {
  const connection = await connect(url);
  const worker = new Worker<Envelope<Task>, Result>(
    QUEUE_NAME,
    async ({ data }) => {
      if (data.version !== version) {
        throw new UnrecoverableError(`It runs Flotilla ${version}, and the block is from ${data.version}.`);
      }
      return runner.run(data.task);
    },
    {
      connection,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS,
      maxStalledCount: MAX_WORKER_DEATHS_A_BLOCK,
    },
  );
  let lastNews = "";
  const tell = (news: string): void => {
    if (news !== lastNews && !signal.aborted) notify(news);
    lastNews = news;
  };
  worker.on("failed", (_, error) => tell(`Refused a block. ${error.message}`));
  worker.on("error", () => {});
  connection.on("reconnecting", () =>
    tell(`Lost the connection to Redis at ${addressOf(url)}. Trying again.`),
  );
  connection.on("ready", () => tell("Connected again."));
  await worker.waitUntilReady();
  tell(`Waiting for blocks from Redis at ${addressOf(url)}. Ctrl-C stops.`);

  if (!signal.aborted) await once(signal, "abort");
  // Disconnecting first leaves unfinished blocks to other workers, where stopping them would fail the run.
  await worker.close(true);
  connection.disconnect();
}
