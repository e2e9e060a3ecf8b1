// Finds and kills a bot's processes. Libraries for this follow parent ids, so they miss a process whose
// parent has ended.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { listProcesses, readProc } from "./proc.ts";

const MARK_NAME = "FLOTILLA_BOT_MARK";

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | readonly string[];

/** How to find a bot and all that it has started. */
export interface ProcessTree {
  /** Set once the bot has started. */
  readonly pid?: number;
  /**
   * A unique value in the bot's environment. Children inherit it, so it finds even those that leave the bot's
   * session.
   */
  readonly mark: string;
}

/** Outside Windows the bot gets a Unix session of its own, so that one signal reaches all its processes. */
export function spawnMarked(command: BotCommand, mark: string): ChildProcessWithoutNullStreams {
  const options = { env: { ...process.env, [MARK_NAME]: mark }, detached: process.platform !== "win32" };
  return typeof command === "string"
    ? spawn(command, { ...options, shell: true })
    : spawn(command[0], command.slice(1), options);
}

export function stopTree({ pid, mark }: ProcessTree): void {
  if (process.platform === "win32") {
    if (pid) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    return;
  }
  const isMarked = (other: number): boolean =>
    readProc(`${other}/environ`)?.includes(`${MARK_NAME}=${mark}\0`) ?? false;
  const strays = listProcesses().filter((other) => other.session === pid || isMarked(other.pid));
  const groups = new Set(strays.map((other) => other.group));
  if (pid) groups.add(pid);
  for (const group of groups) {
    try {
      process.kill(-group, "SIGKILL");
    } catch {
      // That group has ended already.
    }
  }
}
