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

/** Why a submission can't play. It becomes that student's result, and the rest are still graded. */
export class SubmissionError extends Error {
  override name = "SubmissionError";

  constructor(
    message: string,
    /** What the compiler wrote. */
    readonly output: readonly string[] = [],
    /** True if the cause is this machine and not the submission. The result is then not saved. */
    readonly isTemporary = false,
  ) {
    super(message);
  }
}

export const isClutter = (path: string): boolean => path.split("/").some((name) => CLUTTER.test(name));
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Returns a function to call with each file's size before reading it. It throws once a limit is passed. */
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

/** Symlinks are followed only to files inside the folder, so that they can't reach a classmate's work. */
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

/** Strips from the paths any leading folders that all the files share. */
export function unwrapped(files: Files): Files {
  const [first = ""] = files.keys();
  const wrapper = first.slice(0, first.indexOf("/") + 1);
  if (wrapper === "" || ![...files.keys()].every((path) => path.startsWith(wrapper))) return files;
  return unwrapped(new Map([...files].map(([path, bytes]) => [path.slice(wrapper.length), bytes])));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // An archive or a download often loses the execute bit, so it is set on every file.
    writeFileSync(join(folder, path), bytes, { mode: 0o755 });
  }
}

export function hashOfFiles(files: Files): string {
  const entries = [...files].map(([path, bytes]) => [path, hash("sha256", bytes)]);
  return hash("sha256", JSON.stringify(entries.sort()));
}
