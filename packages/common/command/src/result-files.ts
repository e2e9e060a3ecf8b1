import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { Failure, UsageError } from "./errors.ts";
import { onlyOne } from "./options.ts";
import { note } from "./output.ts";
import { identityOf, STDOUT, streamTo, writeFileSafely, writing } from "./write.ts";

const SOURCE_FILE = /\.(py|[cm]?[jt]s|java|c|cc|cpp|h|rb|rs|go|sh)$/i;

let hasPending = false;

/** Whether a result file is still to be written. If so, the run goes on even when stdout has been closed. */
export function hasPendingFiles(): boolean {
  return hasPending;
}

/** Throws if `path` can't be written, so that a long run fails at its start and not at its end. */
export function checkWritable(path: string): void {
  if (path === STDOUT) return;
  if (existsSync(path) && statSync(path).isDirectory()) throw new Failure(`${path}: It is a folder.`);
  writing(path, () => {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    if (!streamTo(path)) accessSync(dirname(path), constants.W_OK);
  });
}

function fileAt(path: string): string {
  return existsSync(path) ? identityOf(statSync(path, { bigint: true })) : resolve(path);
}

/** Throws if more than one result would go to stdout. `results` maps each output flag to its value. */
export function checkOneOnStdout(results: Readonly<Record<string, string | boolean | undefined>>): void {
  const flags = Object.keys(results).filter((flag) => results[flag] === true || results[flag] === STDOUT);
  if (flags.length > 1)
    throw new UsageError(`${flags[0]} and ${flags[1]} can't both print. Give ${flags[1]} a file name.`);
}

/** Parses an option that names a file or folder which is read again later, and so can't be stdout. */
export function notStdout(path: string, earlier: unknown): string {
  if (path === STDOUT) throw new InvalidArgumentError("It is read again later, so it can't be stdout.");
  return onlyOne(path, earlier);
}

/**
 * Checks that a run's result files can be written, and that they overwrite neither its inputs nor each other.
 */
export function reserveFiles(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[] = [],
): void {
  const taken = new Set(inputs.filter((path) => path !== undefined).map(fileAt));
  for (const path of outputs.filter((output) => typeof output === "string")) {
    checkWritable(path);
    hasPending ||= path !== STDOUT && path !== "/dev/stdout";
    if (streamTo(path)) continue;
    if (taken.has(fileAt(path)))
      throw new UsageError(
        `${path} has another use in this run, and would be overwritten. Name another file.`,
      );
    // As in `--csv bot.py`, where the user forgot that the option takes a file name.
    if (SOURCE_FILE.test(path) && existsSync(path))
      throw new UsageError(`${path} is a program, and would be overwritten. Name another file.`);
    taken.add(fileAt(path));
  }
}

/**
 * The message to show once the file is written. Call this before writing, while it can still tell if the file
 * is new.
 */
export function writtenMessage(path: string): string {
  const replaces = existsSync(path) && !streamTo(path) && statSync(path).size > 0;
  return `Wrote ${path}${replaces ? ", replacing the file that was there" : ""}`;
}

export function writeResult(path: string, text: string): void {
  const news = writtenMessage(path);
  writeFileSafely(path, text);
  if (path !== STDOUT) note(news);
}
