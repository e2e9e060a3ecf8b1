import { type Command, CommanderError } from "commander";
import { describeSystemError, Failure, UsageError } from "./errors.ts";
import { configureHelp } from "./help.ts";
import { Interrupted } from "./interrupt.ts";
import { note } from "./output.ts";
import { hasPendingFiles } from "./result-files.ts";

const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 };

type ErrorClass = abstract new (message: string) => Error;

function report(error: unknown, name: string, expected: readonly ErrorClass[]): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  if (error instanceof Interrupted) return EXIT.interrupted;
  const isExpected = [Failure, UsageError, ...expected].some((kind) => error instanceof kind);
  if (process.env.FLOTILLA_DEBUG) console.error(error);
  const hint = isExpected ? "" : " (Set FLOTILLA_DEBUG=1 for details.)";
  note(`${name}: ${describeSystemError(error)}${hint}`);
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

function configure(command: Command, name: string): void {
  command.exitOverride().showHelpAfterError("Add --help for the options and some examples.");
  command.configureOutput({ outputError: (text) => note(text.trimEnd().replace(/^error/, name)) });
  configureHelp(command, name);
  for (const subcommand of command.commands) configure(subcommand, name);
}

/**
 * Runs a command and sets its exit code. Errors of the `expected` classes are shown as the user's mistakes,
 * and others as bugs.
 */
export async function runProgram(program: Command, expected: readonly ErrorClass[]): Promise<void> {
  process.stdout.on("error", () => {});
  process.stdout.once("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") {
      note(`${program.name()}: The output can't be written: ${describeSystemError(error)}.`);
      process.exitCode = EXIT.failure;
    }
    if (!hasPendingFiles()) process.exit();
  });
  // With stderr gone there is nowhere to complain, and the results may still be wanted.
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => process.exit(report(error, program.name(), expected)));
  configure(program, program.name());
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error, program.name(), expected);
  }
}
