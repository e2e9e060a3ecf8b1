import { statSync } from "node:fs";
import { Audit, LEAKS } from "@flotilla/ai";
import { Failure, formatTable, note, print, printJson, readLinesWith, showProgress } from "@flotilla/command";
import { type GameRecord, parseRecord } from "@flotilla/engine";
import { count, plural } from "@flotilla/report/text";
import { MAX_STORED_BYTES } from "@flotilla/storage/files";

const KEY = `Each figure is for a mean game, and the games that show it best are in brackets.
Shots: a forfeited game counts as every square of the board.
Impossible: shots at squares where no ship could be.
Hunting, finishing: the hits given up by not firing at the likeliest square, while seeking a ship
or sinking a wounded one. Chances are approximate, and take every layout to be as likely.
To step through a game, add --game and its number, which is its line in the file.`;

export const holdsManyGames = (path: string): boolean => /\.(jsonl|ndjson)$/i.test(path);

export async function gameIn(path: string, wanted: number): Promise<GameRecord> {
  const parse = (line: string, number: number): GameRecord | undefined =>
    number === wanted ? parseRecord(line) : undefined;
  for await (const record of readLinesWith(path, parse, MAX_STORED_BYTES)) if (record) return record;
  throw new Failure(`${path}: It has no game on line ${count(wanted)}.`);
}

/** Prints each player's mean score and wasted shots, over all the games in a file. */
export async function sumUpGames(path: string, json: boolean | undefined): Promise<void> {
  const [audit, progress] = [new Audit(), showProgress()];
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  let [games, read] = [0, 0];
  const add = (line: string, number: number): void => {
    audit.add(parseRecord(line), number);
    read += line.length;
    if (size) progress.update(read, size);
  };
  try {
    for await (const _ of readLinesWith(path, add, MAX_STORED_BYTES)) games++;
  } finally {
    progress.stop();
  }
  if (games === 0) throw new Failure(`${path}: It holds no games.`);
  const { players } = audit;
  if (json) return printJson({ games, prior: "uniform", players });

  const best = players.toSorted((a, b) => a.score - b.score);
  const rows = best.map(({ name, games: played, forfeits, shots, score, leaks }) => [
    name,
    count(played),
    count(forfeits),
    score.toFixed(1),
    ...LEAKS.map((leak) => {
      if (shots === 0) return "-";
      const { total, worst } = leaks[leak];
      return `${(total / played).toFixed(2)}${worst.length > 0 ? ` (${worst.map(({ game }) => game).join(" ")})` : ""}`;
    }),
  ]);
  print(
    formatTable({
      head: ["Player", "Games", "Forfeits", "Shots", "Impossible", "Hunting", "Finishing"],
      rows,
    }),
  );
  print(KEY);
  const unjudged = players.reduce((sum, player) => sum + player.unjudged, 0);
  if (unjudged > 0) note(`${plural(unjudged, "shot")} among very tangled hits could not be judged.`);
}
