import { availableParallelism } from "node:os";
import { type Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { describeSystemError, Failure, UsageError } from "./errors.ts";
import { count } from "./format.ts";
import { Interrupted } from "./interrupt.ts";
import { note } from "./output.ts";

const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 };
const MAX_THREADS = 256;

type ErrorClass = abstract new (message: string) => Error;

/** Parses a whole number, which may be written as 1,000,000, 1_000_000 or 1e6. */
export function countOption(min: number, max: number): (text: string) => number {
  return (text) => {
    const isCount = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text.trim());
    const value = isCount ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${count(min)} to ${count(max)}.`);
  };
}

/** Parses `0.1%` as the share 0.001. The sign is required, since a bare 0.1 could mean either. */
export function percentOption(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(/^(\d*\.?\d+)\s*%$/.exec(text)?.[1]);
    if (value >= least && value <= most) return value / 100;
    throw new InvalidArgumentError(`It must be from ${least}% to ${most}%, with the percent sign.`);
  };
}

export function seedOption(): Option {
  return new Option("--seed <text>", "fix every random choice (default: a fresh seed, shown on stderr)");
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "threads to use; the result is the same for any number")
    .argParser(countOption(1, MAX_THREADS))
    .default(availableParallelism(), "one a core");
}

export function seedOrFresh(given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
  note(`Seed: ${seed}`);
  return seed;
}

function report(error: unknown, name: string, expected: readonly ErrorClass[]): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  if (error instanceof Interrupted) return EXIT.interrupted;
  const isExpected = [Failure, UsageError, ...expected].some((kind) => error instanceof kind);
  if (process.env.FLOTILLA_DEBUG) console.error(error);
  const hint = isExpected ? "" : " (Set FLOTILLA_DEBUG=1 for details.)";
  note(`${name}: ${describeSystemError(error)}${hint}`);
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

function configure(command: Command): void {
  command.exitOverride().showHelpAfterError("Add --help for the options and some examples.");
  command.configureOutput({ outputError: (text) => note(text.trimEnd()) });
  command.commands.forEach(configure);
}

/** Runs a command line to its exit code. Errors of the `expected` classes are the user's, and not bugs. */
export async function runProgram(program: Command, expected: readonly ErrorClass[]): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(EXIT.success);
    note(`${program.name()}: The output can't be written: ${describeSystemError(error)}.`);
    process.exit(EXIT.failure);
  });
  // With stderr gone there is nowhere to complain, and the results may still be wanted.
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => process.exit(report(error, program.name(), expected)));
  configure(program);
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error, program.name(), expected);
  }
}
