import { once } from "node:events";
import { printableLines } from "@flotilla/report/text";

const CHUNK_LENGTH = 1 << 16;

/** Prints a line of results on stdout. */
export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

/** Prints whole lines on stdout with control characters escaped, for text from the user such as CSV rows. */
export function printSafely(lines: string): void {
  process.stdout.write(printableLines(lines));
}

/** Prints progress, a warning or an error on stderr. It may quote the user, so control codes are escaped. */
export function note(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

/** JSON that is safe on a terminal: it also escapes the control characters that JSON lets through. */
export function toJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function printJson(value: unknown): void {
  print(toJson(value, 2));
}

/** Prints any number of lines in constant memory, by waiting whenever the pipe is full. */
export async function printLines(
  lines: Iterable<string>,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!stream.write(chunk)) await once(stream, "drain");
    chunk = "";
  }
  stream.write(chunk);
}
