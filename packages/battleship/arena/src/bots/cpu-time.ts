// Node 20 reports CPU time only for the whole process, so these functions read Linux's /proc. On other
// systems they return NaN.
import { sum } from "d3-array";
import { listProcesses, readProc } from "./proc.ts";

const MS_PER_TICK = 10;

export function threadCpuMs(): number {
  // This makes the kernel bring the running thread's count up to date.
  process.cpuUsage();
  return Number(readProc("thread-self/schedstat")?.split(" ")[0]) / 1e6;
}

/** The CPU time of every process in a Unix session, including children that have ended. */
export function sessionCpuMs(session: number): number {
  if (process.platform !== "linux") return Number.NaN;
  return MS_PER_TICK * sum(listProcesses(), (other) => (other.session === session ? other.ticks : 0));
}
