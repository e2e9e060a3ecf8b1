import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BotCommand, isExecutable, Watchdog, wordsOf } from "@flotilla/arena/bots";
import { Failure } from "@flotilla/command";

const PYTHON = process.platform === "win32" ? "python" : "python3";
const SOURCE_FILE = /\.(py|[cm]?[jt]s|java|c|cc|cpp)$/;

export const watchdog = new Watchdog(new URL("./battleship-watchdog.js", import.meta.url));

export function isModulePath(text: string): boolean {
  return /\.[cm]?[jt]s$/.test(text);
}

/** A module runs in its own process like any bot, so it sees only its view and can be timed and stopped. */
export function moduleCommand(path: string): BotCommand {
  if (!existsSync(path)) throw new Failure(`${path}: There is no such strategy module.`);
  const battleship = fileURLToPath(new URL("./battleship.js", import.meta.url));
  return [process.execPath, battleship, "bot", "--strategy", resolve(path)];
}

/** The command that runs a file as a bot, chosen by the file's extension or else its executable bit. */
export function programCommand(path: string): BotCommand | undefined {
  if (isModulePath(path)) return moduleCommand(path);
  if (path.endsWith(".py")) return [PYTHON, resolve(path)];
  return isExecutable(path) ? [resolve(path)] : undefined;
}

/** Throws if a command starts with a source file that the shell could not run, before any game is lost by it. */
function checkStartable(command: string): void {
  const [first = "", ...rest] = wordsOf(command);
  if (!SOURCE_FILE.test(first) || /[~$*]/.test(first)) return;
  const folders = first.includes("/") ? ["."] : (process.env.PATH ?? "").split(delimiter);
  if (folders.some((folder) => isExecutable(resolve(folder, first)))) return;
  if (existsSync(first))
    throw new Failure(
      `${first} can't be run as it is. Give the command that starts it, such as "python3 bot.py --fast", "java Bot" or, once compiled, "./bot".`,
    );
  if (!/^\w+=/.test(first)) throw new Failure(`${first}: There is no such file.`);
  if (rest.length === 0) throw new Failure(`${first}: Give only the bot, with no name before it.`);
}

/** A command that is only a script's path is run with an interpreter, as the file may not be executable. */
export function commandOf(text: string): BotCommand {
  const isScript = (isModulePath(text) || text.endsWith(".py")) && existsSync(text);
  if (!isScript) checkStartable(text);
  const isForTheShell = !isScript || (isExecutable(text) && text.includes("/"));
  return isForTheShell ? text : (programCommand(text) as BotCommand);
}
