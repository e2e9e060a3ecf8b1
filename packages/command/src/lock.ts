import { spawnSync } from "node:child_process";
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { Failure } from "./errors.ts";
import { note } from "./output.ts";
import { identityOf, writing } from "./write.ts";

/** Where a file can be locked as it is opened: O_EXLOCK, or libuv's flag for no sharing. */
const LOCK_ON_OPEN: Partial<Record<NodeJS.Platform, number>> = {
  darwin: 0x20 | constants.O_NONBLOCK,
  win32: 0x1000_0000,
};
const MAX_TRIES = 5;

/** Node has no flock(2). The lock that flock(1) takes on a shared descriptor stays when that program ends. */
function flock(descriptor: number, path: string): boolean {
  const { status, stderr } = spawnSync("flock", ["-n", "3"], {
    stdio: ["ignore", "ignore", "pipe", descriptor],
  });
  if (status === 1 && stderr.length === 0) return false;
  if (status !== 0) note(`flock can't lock ${path} here, so nothing keeps a second run out.`);
  return true;
}

function openLocked(path: string): number | undefined {
  const lockFlags = LOCK_ON_OPEN[process.platform];
  try {
    const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT | (lockFlags ?? 0));
    if (lockFlags || flock(descriptor, path)) return descriptor;
    closeSync(descriptor);
  } catch (error) {
    if (!/^(EAGAIN|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
  return undefined;
}

/**
 * Keeps other processes from taking this name until this one ends, or fails with `refusal`. The
 * system holds the lock, where a library's would go by a clock, and so outlive a killed owner.
 */
export function lockUntilExit(name: string, refusal: string): void {
  const path = `${existsSync(name) ? realpathSync(name) : name}.lock`;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const descriptor = writing(path, () => openLocked(path));
    if (descriptor === undefined) break;
    // An owner that was just leaving may have removed the file that was opened.
    const current = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (current && identityOf(current) === identityOf(fstatSync(descriptor, { bigint: true }))) {
      if (process.platform !== "win32") process.once("exit", () => rmSync(path, { force: true }));
      return;
    }
    closeSync(descriptor);
  }
  throw new Failure(refusal);
}
