import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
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
import { createServer } from "node:net";
import os from "node:os";
import { basename, dirname, join } from "node:path";
import { Failure } from "./errors.ts";
import { identityOf, writing } from "./write.ts";

/** The flags that lock a file as it is opened: O_EXLOCK on macOS, and libuv's no-sharing flag on Windows. */
const LOCK_ON_OPEN: Partial<Record<NodeJS.Platform, number>> = {
  darwin: 0x20 | constants.O_NONBLOCK,
  win32: 0x1000_0000,
};
const MAX_TRIES = 5;

/**
 * Node has no flock(2), so this runs the flock(1) program on a descriptor that it inherits. The lock stays
 * after that program exits. Returns false only if the file is already locked.
 */
function flock(descriptor: number): boolean {
  const { status, stderr } = spawnSync("flock", ["-n", "3"], {
    stdio: ["ignore", "ignore", "pipe", descriptor],
  });
  return !(status === 1 && stderr.length === 0);
}

function openLocked(path: string): number | undefined {
  const lockFlags = LOCK_ON_OPEN[process.platform];
  try {
    const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT | (lockFlags ?? 0));
    if (lockFlags || flock(descriptor)) return descriptor;
    closeSync(descriptor);
  } catch (error) {
    if (!/^(EAGAIN|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
  return undefined;
}

/**
 * Linux lets only one process listen on an abstract socket, and frees it when that process ends. So the
 * socket is a lock even without flock(1). Other containers can't see it, so the file lock is still needed.
 */
function claimSocket(path: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    createServer((socket) => socket.destroy())
      .on("error", (error: NodeJS.ErrnoException) =>
        error.code === "EADDRINUSE" ? resolve(false) : reject(error),
      )
      .listen(`\0flotilla-${hash("sha256", path)}`, () => resolve(true))
      .unref();
  });
}

const lockFiles = new Set<string>();

function removeAtExit(path: string): void {
  if (lockFiles.add(path).size > 1) return;
  process.once("exit", () => {
    for (const file of lockFiles) rmSync(file, { force: true });
  });
  // These signals would end the process with no "exit" event, unless it handles them itself.
  for (const signal of ["SIGTERM", "SIGHUP"] as const)
    process.on(
      signal,
      () => process.listenerCount(signal) === 1 && process.exit(128 + os.constants.signals[signal]),
    );
}

/**
 * Locks the file `name` until the process ends, or throws with the message `refusal`. The operating system
 * holds the lock. Lock libraries use a timeout instead, so their locks outlive a killed process.
 */
export async function lockUntilExit(name: string, refusal: string): Promise<void> {
  const real = writing(name, () =>
    existsSync(name) ? realpathSync(name) : join(realpathSync(dirname(name)), basename(name)),
  );
  const path = `${real}.lock`;
  if (process.platform === "linux" && !(await claimSocket(path))) throw new Failure(refusal);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const descriptor = writing(path, () => openLocked(path));
    if (descriptor === undefined) break;
    // The previous owner may have deleted the lock file just after it was opened here, so check that the path
    // still names the same file.
    const current = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (current && identityOf(current) === identityOf(fstatSync(descriptor, { bigint: true }))) {
      if (process.platform !== "win32") removeAtExit(path);
      return;
    }
    closeSync(descriptor);
  }
  throw new Failure(refusal);
}
