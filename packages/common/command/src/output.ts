import { once } from "node:events";
import { printableLines } from "@flotilla/report/text";

const CHUNK_LENGTH = 1 << 16;

/** A result, on stdout. */
export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

/** Whole lines that may hold the user's text, such as rows of CSV, on stdout. */
export function printSafely(lines: string): void {
  process.stdout.write(printableLines(lines));
}

/** Progress, a warning or an error, on stderr. It may quote the user's text, so it is made printable. */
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
