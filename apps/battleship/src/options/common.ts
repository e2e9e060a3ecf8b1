import { MAX_EFFORT, PRIORS, strategyNamed } from "@flotilla/ai";
import { DEFAULT_MOVE_TIME_MS } from "@flotilla/arena/limits";
import { asArgument, countOption, examplesOf, MAIN_OPTIONS } from "@flotilla/command";
import type { Labels } from "@flotilla/engine";
import { type Command, InvalidArgumentError, Option } from "commander";

export interface NamedBot {
  readonly name: string;
  readonly command: string;
}

const MAX_MOVE_TIME_MS = 3_600_000;

export const parseStrategy = asArgument(strategyNamed);
export const parseEffort = countOption(0, MAX_EFFORT);

export function parseBot(text: string): NamedBot {
  const [, name, command] = /^([^=]+)=(.*\S.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give a name and a command, as in mine="python3 bot.py".');
  return { name, command };
}

export function withLabels(command: Command): Command {
  return command
    .optionsGroup("Labels:")
    .option("--columns-from <0|1>", "the first number: 0, or 1 as on paper boards", countOption(0, 1))
    .addOption(
      new Option("--letters <side>", "which side is lettered (default: rows)").choices(["rows", "columns"]),
    )
    .optionsGroup(MAIN_OPTIONS);
}

/** The labels that the flags ask for, and otherwise those that a game was saved with. */
export function labelsFrom(options: Labels, saved: Labels = {}): Labels {
  return { columnsFrom: options.columnsFrom ?? saved.columnsFrom, letters: options.letters ?? saved.letters };
}

export function priorOption(byDefault: string): Option {
  return new Option("--prior <kind>", `the layouts that the expert expects (default: ${byDefault})`).choices(
    PRIORS,
  );
}

export function withStrategyOptions(command: Command, defaultPrior: string): Command {
  return command
    .optionsGroup("The expert:")
    .option(
      `--effort <0-${MAX_EFFORT}>`,
      "how far the expert searches (default: 0, or 1 with silent feedback or on a small board)",
      parseEffort,
    )
    .addOption(priorOption(defaultPrior))
    .optionsGroup(MAIN_OPTIONS);
}

export function moveTimeOption(): Option {
  return new Option("--move-time <ms>", "how long an outside bot has for a reply")
    .argParser(countOption(1, MAX_MOVE_TIME_MS))
    .default(DEFAULT_MOVE_TIME_MS)
    .helpGroup("Bots:");
}

/** Scripts pass `--seed` to every command, so even one that makes no random choice accepts it. */
export function unusedSeedOption(): Option {
  return new Option("--seed <text>").hideHelp();
}

export function examples(...lines: readonly string[]): string {
  return examplesOf("battleship", lines);
}
