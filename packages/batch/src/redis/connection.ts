import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { BatchError } from "../batch-error.ts";

export const QUEUE_NAME = "flotilla";
const CONNECT_MS = 5000;

/** What goes on the queue: data only, with the version of the program that can make sense of it. */
export interface Envelope<Task> {
  readonly version: string;
  readonly task: Task;
}

export interface RedisSettings {
  readonly url: string;
  readonly version: string;
  /** Hears of things worth telling the user, such as a wait for workers. */
  readonly notify: (message: string) => void;
}

/** The address without its password. */
export function addressOf(url: string): string {
  const parsed = URL.parse(url);
  if (parsed?.host && /^rediss?:$/.test(parsed.protocol)) return parsed.host;
  throw new BatchError("A Redis address looks like redis://127.0.0.1:6379.");
}

export async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const timeOut = sleep(ms, undefined, { ref: false }).then(() =>
    Promise.reject(new Error("it does not answer")),
  );
  return Promise.race([work, timeOut]);
}

/** Fails at once if Redis can't be reached. Once connected, it reconnects by itself. */
export async function connect(url: string): Promise<Redis> {
  const address = addressOf(url);
  // BullMQ's blocking commands need unlimited retries.
  const redis = new Redis(url, { maxRetriesPerRequest: null, disconnectTimeout: 100 });
  redis.on("error", () => {});
  try {
    await within(CONNECT_MS, once(redis, "ready"));
    return redis;
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new BatchError(`Redis at ${address} can't be reached: ${message || code}.`);
  }
}
