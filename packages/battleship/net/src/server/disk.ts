import { closeSync, fdatasync, openSync } from "node:fs";
import { promisify } from "node:util";

/** Only the sync itself is worth a trip to the thread pool. */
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
 * Syncs files in groups. All that is asked for while one group is on its way goes together in the
 * next, which the file system commits as one, so a slow disk makes groups larger and not a queue longer.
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
