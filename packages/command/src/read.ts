import { accessSync, constants, createReadStream, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import writeFileAtomic from "write-file-atomic";
import { describeSystemError, Failure, UsageError } from "./errors.ts";

const MEGABYTE = 1024 * 1024;

async function readText(path: string, maxBytes: number): Promise<string> {
  // Reading as a stream bounds pipes and devices too, whose size can't be asked.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((error) => {
    throw new Failure(`It can't be read: ${describeSystemError(error)}.`);
  });
  if (bytes.length > maxBytes) throw new Failure(`It is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Failure('It is not UTF-8 text. Save it again as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  }
}

/** Reads and parses a text file. Whatever goes wrong, the message starts with the file's name. */
export async function readFileWith<T>(
  path: string,
  parse: (text: string) => T,
  maxBytes = MEGABYTE,
): Promise<T> {
  try {
    return parse(await readText(path, maxBytes));
  } catch (error) {
    throw new Failure(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Names the file and the cause if the write fails. */
export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Failure(`${path}: It can't be written: ${describeSystemError(error)}.`, { cause: error });
  }
}

/** A device or pipe, such as /dev/stdout, has to be written in place. */
function isSpecial(path: string): boolean {
  return existsSync(path) && !statSync(path).isFile();
}

/** Fails now, and not after a long run, if a result could not be written there. */
export function checkWritable(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) throw new Failure(`${path}: It is a folder.`);
  writing(path, () => {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    if (!isSpecial(path)) accessSync(dirname(path), constants.W_OK);
  });
}

/** The same for every name that a file has, such as a link to it. */
function identityOf(path: string): string {
  if (!existsSync(path)) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** Checks that a run's result files can be written, and overwrite neither its inputs nor each other. */
export function checkOutputs(
  outputs: readonly (string | true | undefined)[],
  inputs: readonly (string | undefined)[],
): void {
  const taken = new Set(inputs.filter((path) => path !== undefined).map(identityOf));
  for (const path of outputs.filter((output) => typeof output === "string")) {
    checkWritable(path);
    if (isSpecial(path)) continue;
    if (taken.has(identityOf(path)))
      throw new UsageError(
        `${path} has another use in this run, and would be overwritten. Name another file.`,
      );
    taken.add(identityOf(path));
  }
}

/** Replaces the file whole or not at all, so a crash or a full disk leaves the old one intact. */
export function writeFileSafely(path: string, text: string): void {
  // The library's own write takes a short write for success, so it only makes, syncs and renames the file.
  const fill = (file: string): void => writeFileSync(file, text);
  writing(path, () =>
    isSpecial(path) ? fill(path) : writeFileAtomic.sync(path, "", { tmpfileCreated: fill }),
  );
}
