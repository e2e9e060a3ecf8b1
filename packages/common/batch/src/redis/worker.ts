import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { UnrecoverableError, Worker } from "bullmq";
import type { Runner } from "../runner.ts";
import { parseAddress } from "./address.ts";
import {
  ABANDONED,
  connect,
  type Envelope,
  QUEUE_NAME,
  type RedisSettings,
  refusalIn,
} from "./connection.ts";
import { announceWorker, isRunAlive, RENEW_MS } from "./presence.ts";

/** How long a worker's lock on a block lasts. A dead worker's blocks are requeued in about twice this. */
const LOCK_MS = 4000;
const MAX_WORKER_DEATHS_PER_BLOCK = 10;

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
  const { host } = parseAddress(url);
  const name = randomUUID();
  const checkIn = (): Promise<void> => announceWorker(connection, name, concurrency);
  await checkIn().catch((error) => {
    connection.disconnect();
    throw refusalIn(error, url) ?? error;
  });
  // Check in only while connected, since commands sent during an outage would pile up in the client.
  const renewal = setInterval(() => connection.status === "ready" && checkIn().catch(() => {}), RENEW_MS);
  const worker = new Worker<Envelope<Task>, Result>(
    QUEUE_NAME,
    async ({ data }) => {
      if (data.version !== version) {
        throw new UnrecoverableError(`It runs Flotilla ${version}, and the block is from ${data.version}.`);
      }
      if (!(await isRunAlive(connection, data.run))) throw new UnrecoverableError(ABANDONED);
      return runner.run(data.task);
    },
    {
      connection,
      skipVersionCheck: true,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS,
      maxStalledCount: MAX_WORKER_DEATHS_PER_BLOCK,
    },
  );
  let lastNews = "";
  const tell = (news: string): void => {
    if (news !== lastNews && !signal.aborted) notify(news);
    lastNews = news;
  };
  worker.on("failed", (_, { message }) =>
    tell(
      message === ABANDONED ? "Dropped the blocks of a run that has ended." : `Refused a block. ${message}`,
    ),
  );
  worker.on("error", (error) => {
    const refusal = refusalIn(error, url);
    if (refusal) tell(refusal.message);
  });
  connection.on("reconnecting", () => tell(`Lost the connection to Redis at ${host}. Trying again.`));
  connection.on("ready", () => tell("Connected again."));
  await worker.waitUntilReady();
  tell(`Waiting for blocks from Redis at ${host}. Ctrl-C stops.`);

  if (!signal.aborted) await once(signal, "abort");
  clearInterval(renewal);
  // Disconnect before the caller stops the runner, so that unfinished blocks go to other workers. Stopping
  // the runner first would fail those blocks, and so fail the run.
  await worker.close(true);
  connection.disconnect();
}
