import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { format, parse } from "node:path";
import { checkWritable, Failure, readFileWith, writeFileSafely } from "@flotilla/command";
import { type GameRecord, makeRecord, parseRecord } from "@flotilla/engine";
import { decodeText } from "@flotilla/report/text";
import { dataPath, MAX_STORED_BYTES, withFolder } from "./data-folder.ts";

const uniqueSuffix = (): string => randomBytes(3).toString("hex");

/** The file that holds one game. It never overwrites contents that this object has not read or written. */
export class SaveFile {
  #path: string;
  #lastText: string;

  private constructor(path: string, lastText = "") {
    this.#path = path;
    this.#lastText = lastText;
  }

  static inDataFolder(): SaveFile {
    const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
    return new SaveFile(dataPath("games", `${time}-${uniqueSuffix()}.json`));
  }

  static at(path: string): SaveFile {
    checkWritable(path);
    if (statSync(path, { throwIfNoEntry: false })?.size) {
      throw new Failure(`${path} exists already. Go on with it by --resume, or save under another name.`);
    }
    return new SaveFile(path);
  }

  static open(path: string): Promise<{ file: SaveFile; record: GameRecord }> {
    return readFileWith(
      path,
      (text) => ({ file: new SaveFile(path, text), record: parseRecord(text) }),
      MAX_STORED_BYTES,
    );
  }

  get path(): string {
    return this.#path;
  }

  /** The game as it was last read or written. */
  get record(): GameRecord {
    return parseRecord(this.#lastText);
  }

  /** A new file beside this one, for a rematch. */
  sibling(label: string): SaveFile {
    const { dir, name, ext } = parse(this.#path);
    return new SaveFile(format({ dir, name: `${name.replace(/-game\d+$/, "")}-${label}`, ext }));
  }

  /**
   * Saves the game, or returns false if it is unchanged. If something else has changed the file meanwhile,
   * the game is saved under a new path instead.
   */
  write(record: GameRecord): boolean {
    const text = makeRecord(record);
    if (text === this.#lastText) return false;
    if (this.#isChangedByAnother()) this.#path = this.sibling(uniqueSuffix()).path;
    writeFileSafely(withFolder(this.#path), text);
    this.#lastText = text;
    return true;
  }

  #isChangedByAnother(): boolean {
    if (!existsSync(this.#path) || !statSync(this.#path).isFile()) return false;
    try {
      return decodeText(readFileSync(this.#path)) !== this.#lastText;
    } catch {
      return true;
    }
  }
}
