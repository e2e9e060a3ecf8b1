import { once } from "node:events";
import { isIP } from "node:net";
import { Redis } from "ioredis";
import { settlesWithin } from "../awake-timer.ts";
import { BatchError } from "../batch-error.ts";
import { parseAddress } from "./address.ts";

export const QUEUE_NAME = "flotilla";
/** A worker fails a block with this message if its run seems to have ended. A live run queues it again. */
export const ABANDONED = "Its run has ended.";
/** The wait between attempts to reconnect. The default grows to 5 s, which would add that to an outage. */
const RETRY_MS = 250;
const CONNECT_MS = 5000;

/** What goes on the queue: plain data, and the version of Flotilla that can read it. */
export interface Envelope<Task> {
  readonly version: string;
  /** The id of the run that the task belongs to. */
  readonly run: string;
  readonly task: Task;
}

export interface RedisSettings {
  readonly url: string;
  readonly version: string;
  /** Called with messages for the user, such as that no worker is connected. */
  readonly notify: (message: string) => void;
}

/** Turns an error reply from Redis into a `BatchError`. Returns `undefined` for any other error. */
export function refusalIn(error: unknown, url: string): BatchError | undefined {
  const { name, message } = error as Error;
  if (name !== "ReplyError") return undefined;
  return new BatchError(`Redis at ${parseAddress(url).host} refused: ${message.replace(/\.$/, "")}.`);
}

export async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  if (await settlesWithin(ms, work)) return work;
  throw new Error("it does not answer");
}

/** Fails at once if Redis can't be reached. Once connected, it reconnects by itself. */
export async function connect(url: string): Promise<Redis> {
  const { host, url: bare, ...login } = parseAddress(url);
  const { protocol, hostname } = new URL(bare);
  const isAddress = hostname.startsWith("[") || isIP(hostname) !== 0;
  const redis = new Redis(bare, {
    ...login,
    // Hosted Redis picks its certificate by the server's name (SNI), which Node sends only if told to.
    ...(protocol === "rediss:" && !isAddress && { tls: { servername: hostname } }),
    // BullMQ's blocking commands need unlimited retries.
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    disconnectTimeout: 100,
    // The ready check sends INFO, which a locked-down Redis forbids.
    enableReadyCheck: false,
  });
  redis.on("error", () => {});
  try {
    await within(
      CONNECT_MS,
      once(redis, "ready").then(() => redis.time()),
    );
    return redis;
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw refusalIn(error, url) ?? new BatchError(`Redis at ${host} can't be reached: ${message || code}.`);
  }
}
