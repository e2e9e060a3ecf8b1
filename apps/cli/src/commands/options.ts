import { MAX_EFFORT, type StrategyName, strategyNamed } from "@flotilla/ai";
import { countOption, UsageError } from "@flotilla/command";
import { type ColumnBase, MAX_SIDE, makeRules, PRESETS, type Preset, type Rules } from "@flotilla/engine";
import { type Command, InvalidArgumentError, Option } from "commander";

export interface RuleOptions {
  readonly rules?: Preset;
  readonly size?: Pick<Rules, "rows" | "cols">;
  readonly fleet?: readonly number[];
  readonly touching?: boolean;
  readonly feedback?: Rules["feedback"];
}

export interface ColumnOptions {
  readonly columnsFrom?: ColumnBase;
}

export interface NamedBot {
  readonly name: string;
  readonly command: string;
}

export const RULE_FLAGS = ["rules", "size", "fleet", "touching", "feedback"];
const MAX_MOVE_TIME_MS = 3_600_000;
const side = countOption(1, MAX_SIDE);

function parseSize(text: string): RuleOptions["size"] {
  const parts = text.split(/[x×]/i);
  if (parts.length > 2) throw new InvalidArgumentError("A size is rows by columns, as in 8x12.");
  const [rows, cols = rows] = parts.map(side);
  return { rows, cols };
}

export function withRules(command: Command): Command {
  return command
    .addOption(
      new Option("--rules <preset>", "the rule set (default: classic)").choices(Object.keys(PRESETS)),
    )
    .option("--size <RxC>", `rows by columns, up to ${MAX_SIDE}x${MAX_SIDE}`, parseSize)
    .option("--fleet <lengths>", "the ships' lengths, as in 5,4,3,3,2", (text) =>
      text
        .trim()
        .split(/\s*,\s*|\s+/)
        .map(side),
    )
    .option("--no-touching", "ships may not touch, even at a corner")
    .addOption(
      new Option("--feedback <kind>", "whether a sinking names the ship").choices(["named", "silent"]),
    );
}

/** Only the settings that the flags change. */
function ruleChanges({ rules, size, fleet, touching, feedback }: RuleOptions): Partial<Rules> {
  return {
    ...(rules && PRESETS[rules]),
    ...size,
    ...(fleet && { fleet }),
    ...(touching === false && { touching }),
    ...(feedback && { feedback }),
  };
}

export function rulesFrom(options: RuleOptions): Rules {
  return makeRules(ruleChanges(options));
}

export function refuseRuleFlags(options: RuleOptions, because: string): void {
  if (Object.keys(ruleChanges(options)).length > 0)
    throw new UsageError(`Leave out the rule flags: ${because}.`);
}

export function parseStrategy(text: string): StrategyName {
  try {
    return strategyNamed(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function parseBot(text: string): NamedBot {
  const [, name, command] = /^([^=]+)=(.*\S.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Give a name and a command, as in mine='python3 bot.py'.");
  return { name, command };
}

export const parseEffort = countOption(0, MAX_EFFORT);

export function columnsOption(): Option {
  return new Option(
    "--columns-from <0|1>",
    "the first column's number: 0, or 1 as on paper boards",
  ).argParser(countOption(0, 1));
}

export function effortOption(): Option {
  return new Option(
    `--effort <0-${MAX_EFFORT}>`,
    "how far the expert searches (default: 0, or 1 with silent feedback)",
  ).argParser(parseEffort);
}

export function moveTimeOption(): Option {
  return new Option("--move-time <ms>", "how long an outside bot has for a reply")
    .argParser(countOption(1, MAX_MOVE_TIME_MS))
    .default(2000);
}

/** Scripts pass `--seed` to every command, so even one that makes no random choice accepts it. */
export function idleSeedOption(): Option {
  return new Option("--seed <text>").hideHelp();
}

export function examples(...lines: readonly string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  battleship ${line}`).join("\n")}`;
}
