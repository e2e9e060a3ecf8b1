import type { BotCommands, Checkpoint, Plan } from "@flotilla/arena";
import { lockUntilExit, note, promiseFiles, seedOrFresh, streamTo, UsageError } from "@flotilla/command";
import { type RuleOptions, rulesFrom } from "../commands/options.ts";
import { type EntrantOptions, entrantsFrom, wordsOf } from "./entrants.ts";
import { readCheckpoint } from "./progress-file.ts";

export interface RunOptions extends EntrantOptions, RuleOptions {
  readonly threads: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly margin?: number;
  readonly record?: readonly number[];
  readonly bom?: boolean;
  readonly checkpoint?: string;
  readonly redis?: string;
  readonly csv?: string | true;
  readonly report?: string;
}

export interface Setup {
  readonly plan: Plan;
  readonly commands: BotCommands;
  readonly resumed: Checkpoint | undefined;
}

/** Checks what a benchmark and a tournament have in common, before any game is played. */
export async function setUp(options: RunOptions, byDefault: string, fewest: number): Promise<Setup> {
  const { margin, moveTime, record } = options;
  const rules = rulesFrom(options);
  const isDuelOfBots = margin !== undefined && options.bot?.length === 2;
  const { entrants, commands } = entrantsFrom(options, isDuelOfBots ? "" : byDefault);
  if (options.strategies === undefined && !isDuelOfBots)
    note(`Playing ${byDefault}${options.bot ? " too" : ""}, by default. --strategies chooses others.`);
  if (entrants.length < fewest)
    throw new UsageError(`Name at least ${fewest === 1 ? "one strategy" : "two strategies"}.`);
  if (margin !== undefined && entrants.length !== 2)
    throw new UsageError("--margin compares exactly two strategies.");
  const inputs = [
    ...(options.strategies ?? "").split(","),
    ...(options.bot ?? []).flatMap(({ command }) => wordsOf(command)),
  ];
  promiseFiles(
    [options.checkpoint, options.csv, options.report],
    inputs.map((word) => word.trim()),
  );

  // These two are written bit by bit, so a second run would mix its own bits in.
  for (const path of [options.checkpoint, options.csv]) {
    if (typeof path === "string" && !streamTo(path))
      lockUntilExit(path, `${path}: Another run is writing it. Wait for that one, or name another file.`);
  }
  const resumed = await readCheckpoint(options.checkpoint);
  const seed = seedOrFresh(options.seed ?? resumed?.settings.seed);
  return { plan: { rules, seed, entrants, moveTime, margin, record }, commands, resumed };
}
