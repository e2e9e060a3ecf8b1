// Workers and runs show that they are alive by renewing Redis entries that expire. The CLIENT LIST command
// would need more permissions, and would count clients of other databases.
import type { Redis } from "ioredis";
import { QUEUE_NAME } from "./connection.ts";

export const RENEW_MS = 1000;
const LAPSE_MS = 5000;
const WORKERS = `bull:${QUEUE_NAME}:present-workers`;

const keyOfRun = (run: string): string => `bull:${QUEUE_NAME}:present-run:${run}`;

/** The time in milliseconds by Redis's clock, which every machine uses since their own clocks differ. */
async function now(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return 1000 * Number(seconds) + Number(microseconds) / 1000;
}

export async function announceRun(redis: Redis, run: string): Promise<void> {
  await redis.set(keyOfRun(run), 1, "PX", LAPSE_MS);
}

export async function withdrawRun(redis: Redis, run: string): Promise<void> {
  await redis.del(keyOfRun(run));
}

export async function isRunAlive(redis: Redis, run: string): Promise<boolean> {
  return (await redis.exists(keyOfRun(run))) === 1;
}

export async function announceWorker(redis: Redis, worker: string, threads: number): Promise<void> {
  await redis.zadd(WORKERS, (await now(redis)) + LAPSE_MS, `${threads} ${worker}`);
}

export async function countThreads(redis: Redis): Promise<number> {
  await redis.zremrangebyscore(WORKERS, 0, await now(redis));
  const workers = await redis.zrangebyscore(WORKERS, 0, "+inf");
  return workers.reduce((sum, worker) => sum + Number.parseInt(worker, 10), 0);
}
