import { appendFileSync, existsSync } from "node:fs";
import { note, readFileWith, writing } from "@flotilla/command";
import { parseVersioned } from "@flotilla/engine";
import * as v from "valibot";
import { dataPath, MAX_STORED_BYTES, withFolder } from "./data-folder.ts";

const HISTORY_FORMAT = { format: "flotilla-history", version: 1 };

const entrySchema = v.object({
  /** Identifies the game. A game may have several entries, and the latest one counts. */
  id: v.string(),
  file: v.string(),
  /** The name of the strategy, bot or friend. A hot-seat game has none. */
  opponent: v.optional(v.string()),
  result: v.picklist(["unfinished", "won", "lost"]),
  /** How many shots the user fired, if they sank the whole fleet. */
  shots: v.optional(v.number()),
  /**
   * The name of the rules. Entries from release 1.0 lack `rules`, `aided` and `deal`. `deal` is a hash of the
   * seed and layouts, which identifies a game after its file has moved.
   */
  rules: v.optional(v.string()),
  aided: v.optional(v.boolean()),
  deal: v.optional(v.string()),
});

export type HistoryEntry = v.InferOutput<typeof entrySchema>;

const historyPath = (): string => dataPath("history.jsonl");

/** The file is append-only, so games that run at the same time can't overwrite each other's entries. */
export function addToHistory(entry: HistoryEntry): void {
  const path = withFolder(historyPath());
  // The entry starts with a newline, in case a full disk cut the previous line short.
  writing(path, () => appendFileSync(path, `\n${JSON.stringify({ ...HISTORY_FORMAT, ...entry })}`));
}

/** The latest entry for each game, the most recent first. */
export async function readHistory(): Promise<HistoryEntry[]> {
  const path = historyPath();
  const lines = existsSync(path)
    ? await readFileWith(path, (text) => text.split("\n"), MAX_STORED_BYTES)
    : [];
  const games = new Map<string, HistoryEntry>();
  for (const [index, line] of [...lines.entries()].reverse()) {
    try {
      const entry = line.trim() === "" ? undefined : parseVersioned(line, HISTORY_FORMAT, entrySchema);
      if (entry && !games.has(entry.id)) games.set(entry.id, entry);
    } catch (error) {
      note(`${path}: Line ${index + 1} is left out. ${(error as Error).message}`);
    }
  }
  return [...games.values()];
}

/** The path of the most recent game that is finished or unfinished, as asked, and whose file still exists. */
export async function lastGame(which: "unfinished" | "finished"): Promise<string | undefined> {
  const games = await readHistory();
  // If a file name was used for several games, only the latest is in the file.
  const results = new Map(games.toReversed().map(({ file, result }) => [file, result]));
  return games.find(
    ({ file }) => (results.get(file) === "unfinished") === (which === "unfinished") && existsSync(file),
  )?.file;
}
