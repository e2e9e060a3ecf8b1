// Reads process information from Linux's /proc. On other systems it finds none.
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessFacts {
  readonly pid: number;
  readonly group: number;
  readonly session: number;
  /** Its CPU time, with that of the children it has waited for, in clock ticks. */
  readonly ticks: number;
}

export function readProc(path: string): string | undefined {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    // There is no /proc, or that process has just ended.
    return undefined;
  }
}

export function listProcesses(): ProcessFacts[] {
  const pids = process.platform === "linux" ? readdirSync("/proc").map(Number).filter(Boolean) : [];
  return pids.flatMap((pid) => {
    // As in proc_pid_stat(5), from the state on. The name before it may hold any character.
    const fields = readProc(`${pid}/stat`)?.split(") ").at(-1)?.split(" ").map(Number);
    // Kernel threads are in group 0, and a signal to group 0 would go to our own group.
    if (!fields?.[2]) return [];
    return {
      pid,
      group: fields[2],
      session: fields[3],
      ticks: fields[11] + fields[12] + fields[13] + fields[14],
    };
  });
}
