import {
  appendFileSync,
  closeSync,
  fdatasync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
} from "node:fs";
import { opendir } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { checked, parseJson, parseVersioned, type Rules, rulesSchema } from "@flotilla/engine";
import * as v from "valibot";
import { actionSchema, nameSchema } from "../protocol.ts";

const ROOM_FORMAT = { format: "flotilla-room", version: 2 };
const EXTENSION = ".jsonl";

const side = v.picklist([0, 1]);
const entrySchema = v.union([
  v.object({ side, tokenHash: v.string(), name: nameSchema }),
  v.object({ side, action: actionSchema }),
]);

/** A player taking a seat, or an action from one. */
export type Entry = v.InferOutput<typeof entrySchema>;

const syncToDisk = promisify(fdatasync);

/** A room's append-only file: a line for its rules, then a line for each `Entry`. */
export class Journal {
  /**
   * `#bytes` is the length of the file's complete lines. `#isTorn` is true if a failed write may have left a
   * partial line after them.
   */
  #bytes = 0;
  #isTorn = false;

  constructor(
    readonly folder: string,
    readonly id: string,
  ) {}

  /** Yields the ids of the stored rooms. The folder is read in batches, since it may be very large. */
  static async *idsIn(folder: string): AsyncGenerator<string> {
    for await (const { name } of await opendir(folder))
      if (name.endsWith(EXTENSION)) yield basename(name, EXTENSION);
  }

  /** The time of the last visit, stored as the file's modification time. `undefined` if there is no file. */
  get visitedAt(): number | undefined {
    return statSync(this.path, { throwIfNoEntry: false })?.mtimeMs;
  }

  set visitedAt(time: number) {
    utimesSync(this.path, time / 1000, time / 1000);
  }

  get path(): string {
    return join(this.folder, this.id + EXTENSION);
  }

  async begin(rules: Rules): Promise<void> {
    await this.#write({ ...ROOM_FORMAT, rules });
    // A new file survives a power cut only if its folder is synced too. Windows can't sync a folder.
    if (process.platform === "win32") return;
    const folder = openSync(this.folder, "r");
    await syncToDisk(folder).finally(() => closeSync(folder));
  }

  /** Once this resolves, the entry survives a crash or a power cut. Calls must not overlap. */
  append(entry: Entry): Promise<void> {
    return this.#write(entry);
  }

  /** A last line without a newline was cut short before its action was confirmed, so it is ignored. */
  read(): { rules: Rules; entries: Entry[] } {
    const bytes = readFileSync(this.path);
    this.#bytes = bytes.lastIndexOf("\n") + 1;
    const [head, ...lines] = bytes.toString("utf8", 0, this.#bytes).trimEnd().split("\n");
    const { rules } = parseVersioned(head, ROOM_FORMAT, v.object({ rules: rulesSchema("refuse") }));
    this.#isTorn = this.#bytes < bytes.length;
    return {
      rules,
      entries: lines.map((line) => checked(entrySchema, parseJson(line))),
    };
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }

  async #write(entry: object): Promise<void> {
    const line = `${JSON.stringify(entry)}\n`;
    if (this.#isTorn) truncateSync(this.path, this.#bytes);
    this.#isTorn = true;
    // Only the disk sync is asynchronous: opening and writing cost less than a trip to the thread pool.
    const file = openSync(this.path, "a", 0o600);
    try {
      appendFileSync(file, line);
      await syncToDisk(file);
    } catch (error) {
      // The action is about to be refused, so its entry must not come back after a restart.
      truncateSync(this.path, this.#bytes);
      throw error;
    } finally {
      closeSync(file);
    }
    this.#isTorn = false;
    this.#bytes += Buffer.byteLength(line);
  }
}
