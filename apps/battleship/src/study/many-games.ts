import { statSync } from "node:fs";
import { Audit, LEAKS, type PlayerAudit } from "@flotilla/ai";
import { Failure, formatTable, note, print, printJson, readLinesWith, showProgress } from "@flotilla/command";
import { type GameRecord, parseRecord } from "@flotilla/engine";
import { count, percent, plural } from "@flotilla/report/text";
import { MAX_STORED_BYTES } from "@flotilla/storage/files";

const KEY = `Each figure is the mean for one game. In brackets are the lines of the file with the worst games.
Impossible: shots at squares where no ship could be.
Hunting, finishing: the hits given up by not firing at the likeliest square, while seeking a ship
or sinking a wounded one. Chances are approximate, and take every layout to be as likely.
To step through a game, add --game and its line. That is not its # in a benchmark's table.`;

/** Bots that played each other are ranked by their wins, since a loser's shots are cut short. */
const RANKINGS = {
  Shots: {
    order: ({ score }: PlayerAudit): number => score ?? 0,
    cell: ({ score, longest }: PlayerAudit): string =>
      longest ? `${score?.toFixed(1)} (${longest.game})` : "-",
    key: "Shots: a forfeited game counts as every square of the board.",
  },
  Won: {
    order: ({ wins, contested }: PlayerAudit): number => -wins / (contested || 1),
    cell: ({ wins, contested }: PlayerAudit): string => (contested > 0 ? percent(wins / contested, 0) : "-"),
    key: "A lost game ends early, so a weak player wastes more shots than this shows.",
  },
};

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

  const ranking = players.some(({ contested }) => contested > 0) ? "Won" : "Shots";
  const { order, cell, key } = RANKINGS[ranking];
  const rows = players
    .toSorted((a, b) => order(a) - order(b))
    .map((player) => [
      player.name,
      count(player.games),
      count(player.forfeits),
      cell(player),
      ...LEAKS.map((leak) => {
        if (player.shots === 0) return "-";
        const { total, worst } = player.leaks[leak];
        return `${(total / player.games).toFixed(2)}${worst.length > 0 ? ` (${worst.map(({ game }) => game).join(" ")})` : ""}`;
      }),
    ]);
  print(
    formatTable({
      head: ["Player", "Games", "Forfeits", ranking, "Impossible", "Hunting", "Finishing"],
      rows,
    }),
  );
  print(`${key}\n${KEY}`);
  const unjudged = players.reduce((sum, player) => sum + player.unjudged, 0);
  if (unjudged > 0) note(`${plural(unjudged, "shot")} among very tangled hits could not be judged.`);
}
