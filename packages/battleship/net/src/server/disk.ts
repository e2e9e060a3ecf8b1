import { closeSync, fdatasync, openSync } from "node:fs";
import { promisify } from "node:util";

/** Opening and closing are quick, so only the fsync runs on the thread pool. */
async function sync(path: string): Promise<void> {
  // Windows syncs only what is open for writing, and elsewhere a folder opens only for reading.
  const descriptor = openSync(path, process.platform === "win32" ? "r+" : "r");
  try {
    await promisify(fdatasync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Group commit for fsync. Requests that arrive while one batch is being synced form the next batch. On a slow
 * disk the batches grow, and the wait doesn't.
 */
export class Disk {
  #next: Map<string, Promise<void>> | undefined;
  #nextStarts: Promise<unknown> = Promise.resolve();
  #lastEnds: Promise<unknown> = Promise.resolve();

  /** Resolves once the disk has all that was written to the file so far. */
  sync(path: string): Promise<void> {
    const group = this.#next ?? this.#openGroup();
    const synced = group.get(path) ?? this.#nextStarts.then(() => sync(path));
    group.set(path, synced);
    return synced;
  }

  #openGroup(): Map<string, Promise<void>> {
    const group = new Map<string, Promise<void>>();
    this.#next = group;
    this.#nextStarts = this.#lastEnds.then(() => {
      this.#next = undefined;
    });
    this.#lastEnds = this.#nextStarts.then(() => Promise.allSettled(group.values())).then(() => {});
    return group;
  }
}
