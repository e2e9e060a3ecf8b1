import { existsSync, statSync } from "node:fs";
import { note } from "@flotilla/command";
import { type GameRecord, replay } from "@flotilla/engine";
import { type PlayedGame, type Progress, recordByLevel, rulesName } from "@flotilla/play";
import { logGame } from "./game-store.ts";
import { type HistoryEntry, readHistory } from "./history.ts";
import { SaveFile } from "./save-file.ts";

const MOST_GAMES_READ = 2000;

export interface SavedGame extends PlayedGame {
  readonly file: string;
}

/** The user's games that are still on the disk, the most recent first. */
export async function myGames(): Promise<SavedGame[]> {
  const files = [...new Set((await readHistory()).map(({ file }) => file))].filter((file) =>
    existsSync(file),
  );
  const games: SavedGame[] = [];
  for (const file of files.slice(0, MOST_GAMES_READ)) {
    await SaveFile.open(file).then(
      ({ record }) => games.push({ file, record, at: statSync(file).mtimeMs }),
      (error) => note(`A game is left out. ${error.message}`),
    );
  }
  return games;
}

/** The file that a name means: itself if it exists, or else that number in the list of games. */
export async function gameFile(name: string): Promise<string> {
  if (existsSync(name) || !/^\d+$/.test(name)) return name;
  return (await myGames())[Number(name) - 1]?.file ?? name;
}

/** Adds a game that was played elsewhere to the user's own. Returns its file. */
export function adoptGame(record: GameRecord): string {
  const file = SaveFile.inDataFolder();
  file.write(record);
  logGame(record, file.path, replay(record).winner);
  return file.path;
}

/** Every game in the history counts, even once its file is gone. But shots don't where they had hints or other rules than the main ones. */
export function overallRecord(
  history: readonly HistoryEntry[],
  games: readonly SavedGame[],
  main: Progress | undefined,
): ReturnType<typeof recordByLevel> {
  const apart = games.filter(({ record }) => record.seats[0].aided || rulesName(record.rules) !== main?.name);
  const files = new Set(apart.map(({ file }) => file));
  return recordByLevel(
    history.flatMap(({ opponent, result, shots, file }) =>
      opponent === undefined || result === "unfinished"
        ? []
        : { opponent, won: result === "won", shots: files.has(file) ? undefined : shots },
    ),
  );
}
