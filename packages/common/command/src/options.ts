import { availableParallelism } from "node:os";
import { count } from "@flotilla/report/text";
import { InvalidArgumentError, Option } from "commander";
import { note } from "./output.ts";
import { STDOUT } from "./write.ts";

const MAX_THREADS = 256;

/** Parses a whole number, which may be written as 1,000,000, 1_000_000 or 1e6. */
export function countOption(min: number, max: number): (text: string) => number {
  return (text) => {
    const isCount = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text.trim());
    const value = isCount ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${count(min)} to ${count(max)}.`);
  };
}

/** Parses `0.1%` as 0.001. The percent sign is required, since a bare 0.1 could mean 0.1% or 10%. */
export function percentOption(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(/^(\d*\.?\d+)\s*%$/.exec(text)?.[1]);
    if (value >= least && value <= most) return value / 100;
    throw new InvalidArgumentError(`It must be from ${least}% to ${most}%, with the percent sign.`);
  };
}

/** Turns a parser's error into a usage error. */
export function asArgument<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}

/** Rejects a repeated output-file option, since one of the two paths would be dropped silently. */
export function onlyOne(path: string, earlier: unknown): string {
  if (earlier === undefined || earlier === path) return path;
  throw new InvalidArgumentError("It was given already, and writes only one file.");
}

export function csvOption(description: string): Option {
  return new Option("--csv [file]", description).preset(STDOUT).argParser(onlyOne);
}

export function bomOption(): Option {
  return new Option("--bom", "start CSV with a byte order mark, which Excel needs to show accents");
}

export function seedOption(): Option {
  return new Option("--seed <text>", "fix every random choice, to repeat a run");
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "threads to use; the result is the same for any number")
    .argParser(countOption(1, MAX_THREADS))
    .default(availableParallelism(), "one a core")
    .helpGroup("Long runs:");
}

export function seedOrFresh(given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
  note(`Seed: ${seed}`);
  return seed;
}
