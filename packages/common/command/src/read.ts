import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { count, decodeText } from "@flotilla/report/text";
import split from "split2";
import { describeSystemError, Failure } from "./errors.ts";

const MEGABYTE = 1024 * 1024;

async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  // A stream is read so that the size limit also applies to pipes and devices, whose size isn't known in
  // advance.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((error) => {
    throw new Failure(`It can't be read: ${describeSystemError(error)}.`);
  });
  if (bytes.length > maxBytes) throw new Failure(`It is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
  return bytes;
}

/** Runs `work`, and rethrows any error as a `Failure` whose message starts with `path`. */
export async function aboutFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function readBytesWith<T>(
  path: string,
  parse: (bytes: Uint8Array) => T | Promise<T>,
  maxBytes: number,
): Promise<T> {
  return aboutFile(path, async () => parse(await readBytes(path, maxBytes)));
}

/** Reads and parses a text file. */
export function readFileWith<T>(path: string, parse: (text: string) => T, maxBytes = MEGABYTE): Promise<T> {
  return readBytesWith(path, (bytes) => parse(decodeText(bytes)), maxBytes);
}

/** Parses a file of any length line by line, leaving blank ones out. An error names the file and the line. */
export async function* readLinesWith<T>(
  path: string,
  parse: (line: string, number: number) => T,
  maxLength: number,
): AsyncGenerator<T> {
  let number = 0;
  const parseLine = (line: string): Promise<T> =>
    aboutFile(`${path}: Line ${number}`, () => parse(line, number));
  try {
    for await (const line of pipeline(createReadStream(path), split({ maxLength }), () => {})) {
      number++;
      if (line.trim() !== "") yield parseLine(line.trim());
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const isTooLong = (error as Error).message === "maximum buffer reached";
    const cause = isTooLong ? `A line is over ${count(maxLength)} characters.` : describeSystemError(error);
    throw new Failure(`${path}: It can't be read${number > 0 ? ` past line ${number}` : ""}: ${cause}`, {
      cause: error,
    });
  }
}
