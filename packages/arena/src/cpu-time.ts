// Node 20 tells only the whole process's CPU time, so these ask Linux. Elsewhere they return NaN.
import { readdirSync, readFileSync } from "node:fs";

const MS_A_TICK = 10;

function readProc(path: string): string | undefined {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    // There is no /proc, or that process has just ended.
    return undefined;
  }
}

export function threadCpuMs(): number {
  // This makes the kernel bring the running thread's count up to date.
  process.cpuUsage();
  return Number(readProc("thread-self/schedstat")?.split(" ")[0]) / 1e6;
}

/** Every thread of every process in the session, with the children that they have waited for. */
export function sessionCpuMs(session: number): number {
  if (process.platform !== "linux") return Number.NaN;
  let ticks = 0;
  for (const pid of readdirSync("/proc").filter(Number)) {
    // As in proc_pid_stat(5), from the state on. The name before it may hold any character.
    const fields = readProc(`${pid}/stat`)?.split(") ").at(-1)?.split(" ").map(Number);
    if (fields?.[3] === session) ticks += fields[11] + fields[12] + fields[13] + fields[14];
  }
  return ticks * MS_A_TICK;
}
