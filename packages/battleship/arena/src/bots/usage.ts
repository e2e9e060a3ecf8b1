import { readdirSync } from "node:fs";
import { count } from "@flotilla/report/text";
import { sum } from "d3-array";
import { readProc } from "./proc.ts";

/** The limit on a bot's processes and threads together. Java and Node start a few dozen of their own. */
export const MAX_THREADS = 256;
const POLL_MS = 50;

const fieldOf = (status: string, key: string): number =>
  Number(new RegExp(`^${key}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);

export interface UsageMonitor {
  /** Checks the usage now, without waiting for the next poll. */
  check(): void;
  stop(): void;
}

/**
 * Polls the memory used by a process and its descendants, and calls `onExcess` if it passes the limit. An
 * address-space limit would break Java and Node, and cgroups need privileges that users lack. The monitor
 * reads Linux's /proc, and does nothing on other systems.
 */
export function monitorUsage(
  root: number | undefined,
  megabytes: number,
  onExcess: (reason: string) => void,
): UsageMonitor {
  /** Caches, by pid, whether each process descends from `root`, so that only new ones are looked up. */
  let isOurs = new Map<number, boolean>();
  const descends = (pid: number, now: Map<number, boolean>): boolean => {
    const parent = (): number => fieldOf(readProc(`${pid}/status`) ?? "", "PPid");
    const answer = pid === root || (now.get(pid) ?? isOurs.get(pid) ?? (pid > 1 && descends(parent(), now)));
    now.set(pid, answer);
    return answer;
  };
  const check = (): void => {
    if (process.platform !== "linux") return;
    const now = new Map<number, boolean>();
    const pids = readdirSync("/proc")
      .map(Number)
      .filter((pid) => pid > 0 && descends(pid, now));
    isOurs = now;
    const statuses = pids.map((pid) => readProc(`${pid}/status`) ?? "");
    const total = (key: string): number => sum(statuses, (status) => fieldOf(status, key));
    const limit = 1024 * megabytes;
    // Adding up resident sizes counts shared pages many times. So if that sum is over the limit, it is
    // checked against the proportional sizes (PSS), which are exact but slower to read.
    const proportional = (): number =>
      sum(
        pids,
        (pid, index) =>
          fieldOf(readProc(`${pid}/smaps_rollup`) ?? "", "Pss") || fieldOf(statuses[index], "VmRSS"),
      );
    if (total("Threads") > 2 * MAX_THREADS)
      onExcess(`It started more than ${MAX_THREADS} processes and threads.`);
    else if (
      statuses.some((status) => fieldOf(status, "VmHWM") > limit) ||
      (total("VmRSS") > limit && proportional() > limit)
    )
      onExcess(`It used more than the limit of ${count(megabytes)} MB of memory.`);
  };
  const timer = setInterval(check, POLL_MS).unref();
  return { check, stop: () => clearInterval(timer) };
}
