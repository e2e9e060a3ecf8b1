import { readdirSync } from "node:fs";
import { count } from "@flotilla/report/text";
import { readProc } from "./proc.ts";

/** Processes and threads together. Java and Node start a few dozen of their own. */
export const MAX_THREADS = 256;
const POLL_MS = 50;

const kilobytes = (status: string, key: string): number =>
  Number(new RegExp(`^${key}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);

export interface UsageMonitor {
  /** Looks now, without waiting for the next poll. */
  check(): void;
  stop(): void;
}

/**
 * Watches the memory that a process and its descendants have in use, and calls `onExcess` once it passes
 * the limit. A limit on address space would break Java and Node, and cgroups need rights that users lack.
 * It reads Linux's /proc, and does nothing elsewhere.
 */
export function monitorUsage(
  root: number | undefined,
  megabytes: number,
  onExcess: (reason: string) => void,
): UsageMonitor {
  /** Whether each process descends from the root. Only new ones need to be looked up. */
  let isOurs = new Map<number, boolean>();
  const descends = (pid: number, now: Map<number, boolean>): boolean => {
    const parent = (): number => kilobytes(readProc(`${pid}/status`) ?? "", "PPid");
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
    const total = (texts: readonly string[], key: string): number =>
      texts.reduce((sum, text) => sum + kilobytes(text, key), 0);
    const limit = 1024 * megabytes;
    // Resident sizes count shared pages once for each process, so a sum that is too high is checked by proportional shares.
    const proportional = (): number =>
      pids.reduce(
        (sum, pid, index) =>
          sum +
          (kilobytes(readProc(`${pid}/smaps_rollup`) ?? "", "Pss") || kilobytes(statuses[index], "VmRSS")),
        0,
      );
    if (total(statuses, "Threads") > 2 * MAX_THREADS)
      onExcess(`It started more than ${MAX_THREADS} processes and threads.`);
    else if (
      statuses.some((status) => kilobytes(status, "VmHWM") > limit) ||
      (total(statuses, "VmRSS") > limit && proportional() > limit)
    )
      onExcess(`It used more than the limit of ${count(megabytes)} MB of memory.`);
  };
  const timer = setInterval(check, POLL_MS).unref();
  return { check, stop: () => clearInterval(timer) };
}
