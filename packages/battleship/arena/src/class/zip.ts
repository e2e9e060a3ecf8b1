import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { unzipSync } from "fflate";
import {
  type Files,
  isClutter,
  MAX_SUBMISSION_MB,
  SubmissionError,
  sizeLimit,
  unwrapped,
  writeFiles,
} from "./files.ts";

const MAX_CLASS_MB = 2000;
const MAX_CLASS_FILES = 200_000;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Turns a zip entry's name into a relative path. Throws if the path leads outside the zip. */
function pathIn(name: string): string {
  // macOS writes names in UTF-8 without saying so, and they then arrive here as Latin-1.
  const bytes = Buffer.from(name, "latin1");
  const decoded = bytes.toString("latin1") === name && isUtf8(bytes) ? bytes.toString() : name;
  const path = posix.normalize(decoded.normalize().replaceAll("\\", "/"));
  if (/^(\/|\.\.(\/|$)|[a-z]:)|\0/i.test(path))
    throw new SubmissionError(`Its zip has a path that leads outside the zip: ${decoded.slice(0, 80)}`);
  return path;
}

/** Unpacks the files for which `wanted`, given a file's path and unpacked size, returns true. */
function unzip(zip: Uint8Array, wanted: (path: string, bytes: number) => boolean): Files {
  try {
    const files = unzipSync(zip, {
      filter: ({ name, size, originalSize }) =>
        !/[/\\]$/.test(name) &&
        !isClutter(pathIn(name)) &&
        wanted(pathIn(name), Math.max(size, originalSize)),
    });
    return new Map(Object.entries(files).map(([name, bytes]) => [pathIn(name), bytes]));
  } catch (error) {
    if (error instanceof SubmissionError) throw error;
    throw new SubmissionError("Its zip is damaged, or has a password. Zip it again.");
  }
}

/** Passes every file's size to `countFile`, which may throw, before anything is unpacked. */
export function readZip(zip: Uint8Array, countFile: (bytes: number) => void): Files {
  unzip(zip, (_, bytes) => Boolean(countFile(bytes)));
  return unzip(zip, () => true);
}

/** The paths in a zip file, without any wrapping folder. It is undefined if the zip is damaged or too large. */
export function pathsInZip(path: string): string[] | undefined {
  const paths: Files = new Map();
  try {
    sizeLimit()(statSync(path).size);
    unzip(readFileSync(path), (inside) => !paths.set(inside, new Uint8Array()));
  } catch {
    // Whoever unpacks it will report the error.
    return undefined;
  }
  return [...unwrapped(paths).keys()];
}

/** Unpacks a whole class into a folder, a batch at a time so that it need not all fit in memory. */
export function unpackClass(zip: Uint8Array, folder: string): void {
  const countFile = sizeLimit(MAX_CLASS_MB, MAX_CLASS_FILES);
  const batchOf = new Map<string, number>();
  let total = 0;
  unzip(zip, (path, bytes) => {
    countFile(bytes);
    batchOf.set(path, Math.floor(total / (MAX_SUBMISSION_MB * 2 ** 20)));
    total += bytes;
    return false;
  });
  for (const batch of new Set(batchOf.values()))
    writeFiles(
      folder,
      unzip(zip, (path) => batchOf.get(path) === batch),
    );
}
