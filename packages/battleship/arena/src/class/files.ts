import { hash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { count } from "@flotilla/report/text";
export const MAX_SUBMISSION_MB = 64;
const MAX_SUBMISSION_FILES = 5000;
/** What editors, version control and operating systems leave behind. None of it is part of a bot. */
const CLUTTER =
  /^(__MACOSX|__pycache__|\.git|\.idea|\.vscode|\.?venv|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*)$/;

/** A submission's files by their paths, which always use `/`. */
export type Files = Map<string, Uint8Array>;

/** Why a submission can't play. It is that student's result, and never stops the class. */
export class SubmissionError extends Error {
  override name = "SubmissionError";

  constructor(
    message: string,
    /** What the compiler wrote. */
    readonly output: readonly string[] = [],
    /** True if the cause is this machine and not the submission, so that the result shouldn't be saved. */
    readonly isTemporary = false,
  ) {
    super(message);
  }
}

export const isClutter = (path: string): boolean => path.split("/").some((name) => CLUTTER.test(name));
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Returns a function that counts each file before it is read, and throws once they are too much. */
export function sizeLimit(
  megabytes = MAX_SUBMISSION_MB,
  mostFiles = MAX_SUBMISSION_FILES,
): (bytes: number) => void {
  let [total, files] = [0, 0];
  return (bytes) => {
    total += bytes;
    if (total > megabytes * 2 ** 20 || ++files > mostFiles)
      throw new SubmissionError(
        `It is past the limit of ${count(megabytes)} MB or ${count(mostFiles)} files, once unpacked.`,
      );
  };
}

/** A link is followed only to a file inside the folder, since one that leads out could reach a classmate's work. */
export function readFolder(folder: string, countFile: (bytes: number) => void): Files {
  const [root, files]: [string, Files] = [realpathSync(folder), new Map()];
  const visit = (inside: string): void => {
    for (const entry of readdirSync(join(root, inside), { withFileTypes: true })) {
      const path = posix.join(inside, entry.name);
      if (isClutter(path)) continue;
      if (entry.isDirectory()) visit(path);
      const target =
        !entry.isDirectory() && existsSync(join(root, path)) ? realpathSync(join(root, path)) : "";
      if (!target.startsWith(root + sep) || !statSync(target).isFile()) continue;
      countFile(statSync(target).size);
      files.set(path.normalize(), readFileSync(target));
    }
  };
  visit("");
  return files;
}

/** Removes any folders that only wrap all the files. */
export function unwrapped(files: Files): Files {
  const [first = ""] = files.keys();
  const wrapper = first.slice(0, first.indexOf("/") + 1);
  if (wrapper === "" || ![...files.keys()].every((path) => path.startsWith(wrapper))) return files;
  return unwrapped(new Map([...files].map(([path, bytes]) => [path.slice(wrapper.length), bytes])));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // An archive or a download often loses the run bit, so every file gets one.
    writeFileSync(join(folder, path), bytes, { mode: 0o755 });
  }
}

export function hashOfFiles(files: Files): string {
  const entries = [...files].map(([path, bytes]) => [path, hash("sha256", bytes)]);
  return hash("sha256", JSON.stringify(entries.sort()));
}
