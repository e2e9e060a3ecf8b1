import { constants, existsSync, statSync } from "node:fs";
import { parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { strategyNamed } from "@flotilla/ai";
import type { BotCommand, BotCommands, Entrant } from "@flotilla/arena";
import { Failure, UsageError } from "@flotilla/command";
import { type NamedBot, parseEffort } from "../commands/options.ts";

const MAX_ENTRANTS = 24;

export interface EntrantOptions {
  readonly strategies?: string;
  readonly bot?: readonly NamedBot[];
  readonly effort?: number;
}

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
function moduleCommand(path: string): BotCommand {
  if (!existsSync(path)) throw new Failure(`${path}: There is no such strategy module.`);
  return [
    process.execPath,
    fileURLToPath(new URL("./battleship.js", import.meta.url)),
    "bot",
    "--strategy",
    resolve(path),
  ];
}

/** A bare module path can't be run as a command unless the file is executable, so it must mean the module. */
export function commandOf(text: string): BotCommand {
  const mode = isModulePath(text) ? statSync(text, { throwIfNoEntry: false })?.mode : undefined;
  return mode !== undefined && (mode & constants.S_IXUSR) === 0 ? moduleCommand(text) : text;
}

function builtIn(text: string, defaultEffort: number | undefined): Entrant {
  const [name, effort] = text.split(":");
  try {
    const strategy = strategyNamed(name);
    if (strategy === "expert")
      return { name: text, strategy, effort: effort === undefined ? defaultEffort : parseEffort(effort) };
    if (effort === undefined) return { name, strategy };
    throw new Error("Only expert has an effort.");
  } catch (error) {
    throw new UsageError(
      `--strategies ${text}: ${(error as Error).message} A program goes by --bot NAME='COMMAND'.`,
    );
  }
}

/** Who plays, and the commands of those that aren't built in. A name given twice gets a number. */
export function entrantsFrom(
  { strategies, bot = [], effort }: EntrantOptions,
  byDefault: string,
): { entrants: Entrant[]; commands: BotCommands } {
  const listed = (strategies ?? byDefault)
    .split(",")
    .map((text) => text.trim())
    .filter(Boolean);
  const named: (Entrant & { command?: BotCommand })[] = [
    ...listed.map((text) =>
      isModulePath(text) ? { name: parse(text).name, command: moduleCommand(text) } : builtIn(text, effort),
    ),
    ...bot.map(({ name, command }) => ({ name, command: commandOf(command) })),
  ];
  if (named.length > MAX_ENTRANTS)
    throw new UsageError(`At most ${MAX_ENTRANTS} strategies can take part in one run.`);

  const commands = new Map<string, BotCommand>();
  const entrants: Entrant[] = [];
  for (const { command, ...entrant } of named) {
    let { name } = entrant;
    for (let copy = 2; entrants.some((other) => other.name === name); copy++)
      name = `${entrant.name}#${copy}`;
    if (command) commands.set(name, command);
    entrants.push({ ...entrant, name });
  }
  return { entrants, commands };
}
