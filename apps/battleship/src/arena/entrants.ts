import { parse } from "node:path";
import { optionsFor, type StrategyOptions, strategyNamed, TRAITS } from "@flotilla/ai";
import { type EntrantSpec, unusedName } from "@flotilla/arena";
import type { BotCommand } from "@flotilla/arena/bots";
import { MAX_ENTRANTS } from "@flotilla/arena/limits";
import { UsageError } from "@flotilla/command";
import { commandOf, isModulePath, moduleCommand } from "../bots/commands.ts";
import type { ConfinementOptions } from "../bots/submissions.ts";
import { type NamedBot, parseEffort } from "../options/common.ts";

export interface EntrantOptions extends StrategyOptions, ConfinementOptions {
  readonly threads: number;
  readonly strategies?: string;
  readonly bot?: readonly NamedBot[];
  /** A folder or a zip of submissions. */
  readonly bots?: string;
}

export function builtIn(text: string, options: StrategyOptions): EntrantSpec {
  const [name, effort] = text.split(":");
  try {
    const strategy = strategyNamed(name);
    if (effort !== undefined && !TRAITS[strategy].options.includes("effort"))
      throw new Error(`${name} has no effort.`);
    const chosen = effort === undefined ? options : { ...options, effort: parseEffort(effort) };
    return { name: text, strategy, ...optionsFor(strategy, chosen) };
  } catch (error) {
    throw new UsageError(
      `--strategies ${text}: ${(error as Error).message} A program goes by --bot NAME="COMMAND".`,
    );
  }
}

/** The entrants, and the command of each one that isn't built in. A repeated name gets a number added. */
export async function entrantsFrom(
  options: EntrantOptions,
  byDefault: string,
): Promise<{ entrants: EntrantSpec[]; commands: Map<string, BotCommand> }> {
  if (options.bots === undefined && (options.trust || options.memory))
    throw new UsageError("--trust and --memory are for --bots. A --bot always runs with your own rights.");
  const listed = (options.strategies ?? byDefault)
    .split(",")
    .map((text) => text.trim())
    .filter(Boolean);
  const named: (EntrantSpec & { command?: BotCommand })[] = [
    ...listed.map((text) =>
      isModulePath(text) ? { name: parse(text).name, command: moduleCommand(text) } : builtIn(text, options),
    ),
    ...(options.bot ?? []).map(({ name, command }) => ({ name, command: commandOf(command) })),
    ...(options.bots === undefined
      ? []
      : await (await import("../bots/submissions.ts")).botsIn(options.bots, options)),
  ];
  if (named.length > MAX_ENTRANTS)
    throw new UsageError(`At most ${MAX_ENTRANTS} strategies can take part in one run.`);

  const commands = new Map<string, BotCommand>();
  const entrants: EntrantSpec[] = [];
  for (const { command, ...entrant } of named) {
    const name = unusedName(entrant.name, entrants);
    if (command) commands.set(name, command);
    entrants.push({ ...entrant, name });
  }
  return { entrants, commands };
}
