import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BotCommand, isExecutable, Watchdog } from "@flotilla/arena/bots";
import { Failure } from "@flotilla/command";

const PYTHON = process.platform === "win32" ? "python" : "python3";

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

/** A command that is only a script's path is run with an interpreter, as the file may not be executable. */
export function commandOf(text: string): BotCommand {
  const isScript = (isModulePath(text) || text.endsWith(".py")) && existsSync(text);
  const isForTheShell = !isScript || (isExecutable(text) && text.includes("/"));
  return isForTheShell ? text : (programCommand(text) as BotCommand);
}
