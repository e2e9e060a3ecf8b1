import { existsSync, statSync, utimesSync } from "node:fs";
import { Failure, note } from "@flotilla/command";
import { type GameRecord, replay } from "@flotilla/engine";
import { type PlayedGame, recordByLevel, rulesName } from "@flotilla/session";
import { fingerprintOf, logGame } from "./game-store.ts";
import { type HistoryEntry, readHistory } from "./history.ts";
import { SaveFile } from "./save-file.ts";

const MOST_GAMES_READ = 2000;

export interface GameOnDisk extends PlayedGame {
  readonly file: string;
}

/** The user's games that are still on the disk, the most recent first. */
export async function myGames(): Promise<GameOnDisk[]> {
  const files = [...new Set((await readHistory()).map(({ file }) => file))].filter((file) =>
    existsSync(file),
  );
  const games: GameOnDisk[] = [];
  for (const file of files.slice(0, MOST_GAMES_READ)) {
    await SaveFile.open(file).then(
      ({ record }) => games.push({ file, record, at: statSync(file).mtimeMs }),
      (error) => note(`A game is left out. ${error.message}`),
    );
  }
  return games;
}

/** Resolves `name`, a path or a game's number in `myGames`, to a path. An existing file takes priority. */
export async function gameFile(name: string): Promise<string> {
  if (existsSync(name) || !/^\d+$/.test(name)) return name;
  const games = await myGames();
  const game = games[Number(name) - 1];
  if (!game) throw new Failure(`There is no game ${name}. The list in battleship games has ${games.length}.`);
  return game.file;
}

/**
 * Copies a game into the data folder and the history, and returns its path. If the history has the same game
 * in a file that is gone, that entry is replaced.
 */
export function adoptGame(
  record: GameRecord,
  history: readonly HistoryEntry[] = [],
  playedAt?: number,
): string {
  const moved = history.find(({ deal, file }) => deal === fingerprintOf(record) && !existsSync(file));
  const file = SaveFile.inDataFolder();
  file.write(record);
  if (playedAt !== undefined) utimesSync(file.path, playedAt / 1000, playedAt / 1000);
  logGame(record, file.path, replay(record).winner, moved?.id);
  return file.path;
}

/**
 * The user's results against each opponent. Wins count even if the game's file is gone. Shots count only for
 * games played without hints, under the rules that `main` names.
 */
export function overallRecord(
  history: readonly HistoryEntry[],
  games: readonly GameOnDisk[],
  main = "classic",
): ReturnType<typeof recordByLevel> {
  const records = new Map(games.map(({ file, record }) => [file, record]));
  const isExcludedFromShots = (entry: HistoryEntry): boolean => {
    const record = records.get(entry.file);
    const { rules = record && rulesName(record.rules), aided = record?.seats[0].aided } = entry;
    return aided === true || (rules !== undefined && rules !== main);
  };
  return recordByLevel(
    history.flatMap(({ opponent, ...entry }) =>
      opponent === undefined || entry.result === "unfinished"
        ? []
        : {
            opponent,
            won: entry.result === "won",
            shots: isExcludedFromShots(entry) ? undefined : entry.shots,
          },
    ),
  );
}
