import {
  appendFileSync,
  type BigIntStats,
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { describeSystemError, Failure } from "./errors.ts";
import { printSafely } from "./output.ts";

/** The file name that means stdout. */
export const STDOUT = "-";
/** Paths such as /dev/fd/3, which refer to a file that the shell has already opened. */
const OPEN_DESCRIPTOR = /^\/(dev|proc\/\w+)\/fd\/\d+$/;

/** Runs `write`, and rethrows any error as a `Failure` that names the file and the cause. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Failure(`${path}: It can't be written: ${describeSystemError(error)}.`, { cause: error });
  }
}

/** An id that is the same for every path to one file, including links. */
export function identityOf({ dev, ino }: BigIntStats): string {
  // On Windows, Node 22.12 to 22.16 reports a different `dev` from `stat` and `fstat` for the same file.
  return process.platform === "win32" ? `${ino}` : `${dev}:${ino}`;
}

/** Makes a folder and its parents. Node's recursive `mkdir` reports a read-only disk as a missing folder. */
export function makeFolder(path: string, mode?: number): void {
  const isMade = (): boolean => existsSync(path) && statSync(path).isDirectory();
  if (isMade()) return;
  if (dirname(path) !== path && !existsSync(dirname(path))) makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    // Another process may have just made it.
    if (!isMade()) throw new Failure(`${path}: The folder can't be made: ${describeSystemError(error)}.`);
  }
}

/**
 * Returns a function that appends to a device, a pipe or a shell redirection, since those can't be replaced
 * or truncated. For an ordinary file it returns `undefined`.
 */
export function streamTo(path: string): ((text: string) => void) | undefined {
  if (path === STDOUT) return printSafely;
  if (!existsSync(path)) return undefined;
  const file = statSync(path, { bigint: true });
  const own = [process.stdout, process.stderr].find(
    ({ fd }) => identityOf(fstatSync(fd, { bigint: true })) === identityOf(file),
  );
  if (own) return (text) => (own.isTTY ? printSafely(text) : void own.write(text));
  if (file.isFile() && !OPEN_DESCRIPTOR.test(path)) return undefined;
  return (text) => writing(path, () => appendFileSync(path, text));
}

function withFile(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags);
  try {
    use(descriptor);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Waits until the disk has all that was written to the file. */
export function syncFile(path: string): void {
  writing(path, () => withFile(path, "r+", () => {}));
}

const sweptFolders = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** A path for a temporary file in the folder of `path`. Also deletes any that dead processes left there. */
export function draftBeside(path: string): string {
  const folder = dirname(path);
  for (const name of sweptFolders.has(folder) ? [] : readdirSync(folder)) {
    const pid = /^\.flotilla-(\d+)-[\da-f]{8}\.tmp$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
  sweptFolders.add(folder);
  return join(folder, `.flotilla-${process.pid}-${crypto.randomUUID().slice(0, 8)}.tmp`);
}

// This uses no atomic-write library, because those treat a partial write as success, and swallow a signal
// that arrives during the write.
export function replaceFile(path: string, chunks: Iterable<string | Uint8Array>): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = draftBeside(target);
  try {
    withFile(draft, "wx", (descriptor) => {
      if (old) fchmodSync(descriptor, old.mode);
      for (const chunk of chunks) writeFileSync(descriptor, chunk);
    });
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Replaces the file whole or not at all, so a crash or a full disk leaves the old one intact. */
export function writeFileSafely(path: string, text: string): void {
  const stream = streamTo(path);
  if (stream) stream(text);
  else writing(path, () => replaceFile(path, [text]));
}

/** Renames a file with the first free number, as in mine.1.log, and returns that path. It skips an empty file. */
export function moveAside(path: string): string | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return undefined;
  const { dir, name, ext } = parse(path);
  const numbered = (number: number): string => join(dir, `${name}.${number}${ext}`);
  let number = 1;
  while (existsSync(numbered(number))) number++;
  writing(path, () => renameSync(path, numbered(number)));
  return numbered(number);
}
