import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | readonly string[];

/**
 * Runs the bot beside a watchdog that waits on a pipe from this process. However this process ends,
 * even by kill -9, the pipe closes and the watchdog kills the bot's whole process group. It first
 * looks in /proc for the bot's other groups: those in its session, as `timeout` makes, and those
 * that left the session but inherited its mark, as a daemon does.
 */
const WITH_WATCHDOG = `mark=$1; shift; (
  read -r _ <&3
  marked=$(grep -lzxF "$mark" /proc/[0-9]*/environ)
  for process in /proc/[0-9]*; do
    read -r line <"$process/stat" && set -- \${line##*) } && [ "$3" != $$ ] || continue
    case $marked in
      *"$process/"*) kill -KILL "-$3" ;;
      *) [ "$4" = $$ ] && kill -KILL "-$3" ;;
    esac
  done
  kill -KILL 0
) >/dev/null 2>&1 & export "$mark"; exec "$@" 3<&-`;

export function spawnBot(command: BotCommand): ChildProcessWithoutNullStreams {
  if (process.platform === "win32") {
    return typeof command === "string"
      ? spawn(command, { shell: true })
      : spawn(command[0], command.slice(1));
  }
  const program = typeof command === "string" ? ["sh", "-c", command] : command;
  return spawn("sh", ["-c", WITH_WATCHDOG, "sh", `FLOTILLA_BOT_MARK=${randomUUID()}`, ...program], {
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

export function killBot(child: ChildProcess): void {
  const watchdogPipe = child.stdio[3];
  if (watchdogPipe) watchdogPipe.destroy();
  else child.kill("SIGKILL");
}
