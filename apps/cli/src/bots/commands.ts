import { constants, existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BotCommand, Guardian } from "@flotilla/arena/bots";
import { Failure } from "@flotilla/command";

export const guardian = new Guardian(new URL("./battleship-guardian.js", import.meta.url));

export function isModulePath(text: string): boolean {
  return /\.[cm]?js$/.test(text);
}

/** The words of a shell command, any of which may name a file. Quotes keep a path with spaces whole. */
export function wordsOf(command: string): string[] {
  return [...command.matchAll(/'([^']*)'|"([^"]*)"|([^\s'"<>;&|]+)/g)].map((match) =>
    match.slice(1).join(""),
  );
}

/** A module runs in a process of its own, like any bot: it sees only its view, and can be timed and stopped. */
export function moduleCommand(path: string): BotCommand {
  if (!existsSync(path)) throw new Failure(`${path}: There is no such strategy module.`);
  const battleship = fileURLToPath(new URL("./battleship.js", import.meta.url));
  return [process.execPath, battleship, "bot", "--strategy", resolve(path)];
}

/** A bare module path can't be run as a command unless the file is executable, so it must mean the module. */
export function commandOf(text: string): BotCommand {
  const mode = isModulePath(text) ? statSync(text, { throwIfNoEntry: false })?.mode : undefined;
  return mode !== undefined && (mode & constants.S_IXUSR) === 0 ? moduleCommand(text) : text;
}
