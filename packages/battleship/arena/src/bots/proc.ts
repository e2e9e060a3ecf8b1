// Reads process information from Linux's /proc. On other systems it finds none.
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessFacts {
  readonly pid: number;
  readonly group: number;
  readonly session: number;
  /** The CPU time of the process and of the children that it has waited for, in clock ticks. */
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
    // The fields of proc_pid_stat(5), starting at `state`. The command name before it can hold any character.
    const fields = readProc(`${pid}/stat`)?.split(") ").at(-1)?.split(" ").map(Number);
    // Skip kernel threads. They are in group 0, and a signal to group 0 would go to this process's group.
    if (!fields?.[2]) return [];
    return {
      pid,
      group: fields[2],
      session: fields[3],
      ticks: fields[11] + fields[12] + fields[13] + fields[14],
    };
  });
}
