import { makeMemory, mergeMemories, parseMemory } from "@flotilla/ai";
import { parseVersioned } from "@flotilla/engine";
import * as v from "valibot";
import { recordOf } from "./game-table.ts";
import { parseSavedGame } from "./saved-game.ts";
import { mergeDailyLogs } from "./study/daily.ts";
import type { PlayedGame } from "./study/my-games.ts";
import { mergePuzzleLogs } from "./study/puzzle-log.ts";

const BACKUP_FORMAT = { format: "flotilla-backup", version: 1 };

/** Everything that a browser stores, by key. Each value has its own format and version. */
export type Backup = Readonly<Record<string, string>>;

export function makeBackup(entries: Backup): string {
  return `${JSON.stringify({ ...BACKUP_FORMAT, entries })}\n`;
}

export function isBackup(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"flotilla-backup"/.test(text);
}

export function parseBackup(text: string): Backup {
  const key = v.pipe(v.string(), v.startsWith("flotilla-"));
  return parseVersioned(text, BACKUP_FORMAT, v.object({ entries: v.record(key, v.string()) })).entries;
}

/** The games in a backup that have both fleets placed. */
export function gamesInBackup(backup: Backup): PlayedGame[] {
  return Object.entries(backup).flatMap(([key, text]) => {
    const game = key.startsWith("flotilla-kept ") ? parseSavedGame(text) : undefined;
    const record = game?.state && recordOf(game.state);
    return record ? { at: game.at, record } : [];
  });
}

/** How to merge two copies of each format without loss. For other formats, the device's copy is kept. */
const MERGERS: Readonly<Record<string, (here: string, restored: string) => string>> = {
  "flotilla-kept": (here, restored) =>
    parseSavedGame(restored).at > parseSavedGame(here).at ? restored : here,
  "flotilla-memory": (here, restored) => makeMemory(mergeMemories(parseMemory(restored), parseMemory(here))),
  "flotilla-daily": mergeDailyLogs,
  "flotilla-puzzles": mergePuzzleLogs,
};

/** The entries to write in order to merge `backup` into `here`, the device's current storage. */
export function entriesToRestore(backup: Backup, here: Backup): Backup {
  const merged = Object.entries(backup).map(([key, text]) => {
    const merge = MERGERS[key.split(" ")[0]] ?? ((own) => own);
    return [key, here[key] === undefined || here[key] === text ? text : merge(here[key], text)];
  });
  return Object.fromEntries(merged.filter(([key, text]) => here[key] !== text));
}
