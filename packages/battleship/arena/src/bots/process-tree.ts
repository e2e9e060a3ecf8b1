// Finds and kills a bot's processes. The existing libraries follow parent ids, so they miss a process whose
// parent has ended.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { listProcesses, readProc } from "./proc.ts";

const MARK_NAME = "FLOTILLA_BOT_MARK";

/** Environment variables that make a submission repeatable and unbuffered, with or without a sandbox. */
export const BOT_ENVIRONMENT = {
  PYTHONHASHSEED: "0",
  PYTHONUNBUFFERED: "1",
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
};
/** The sandbox is launched without the user's environment, since a bot can read the launcher's. */
export const SANDBOX_LAUNCH_ENVIRONMENT = { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" };

/** A student's submission, built and ready to start. */
export interface SubmittedBot {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly isConfined: boolean;
  readonly memoryMb: number;
  /** `hash` covers all of the submission's files, and `entryHash` only its entry point. */
  readonly hash: string;
  readonly entryHash: string;
  /** Set if the submission can't be started, to say why. */
  readonly problem?: {
    readonly message: string;
    readonly output: readonly string[];
    readonly isTemporary: boolean;
  };
}

/** A line for the shell, a program and its arguments, or a submission. */
export type BotCommand = string | readonly string[] | SubmittedBot;

export function isSubmitted(command: BotCommand): command is SubmittedBot {
  return typeof command === "object" && "argv" in command;
}

/** Identifies a bot's process and all of its descendants. */
export interface ProcessTree {
  /** Set once the bot has started. */
  readonly pid?: number;
  /**
   * A unique value in the bot's environment. Child processes inherit it, so they can be found even if they
   * leave the bot's Unix session.
   */
  readonly mark: string;
}

/** Outside Windows the bot gets a Unix session of its own, so that one signal reaches all its processes. */
export function spawnMarked(command: BotCommand, mark: string): ChildProcessWithoutNullStreams {
  const options = { env: { ...process.env, [MARK_NAME]: mark }, detached: process.platform !== "win32" };
  if (isSubmitted(command)) {
    const environment = command.isConfined
      ? SANDBOX_LAUNCH_ENVIRONMENT
      : { ...process.env, ...BOT_ENVIRONMENT };
    return spawn(command.argv[0], command.argv.slice(1), {
      ...options,
      cwd: command.cwd,
      env: { ...environment, [MARK_NAME]: mark },
    });
  }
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
