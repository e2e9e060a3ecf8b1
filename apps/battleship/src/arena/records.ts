import type { Tally } from "@flotilla/arena";
import { note, reserveFiles, UsageError, writeResult } from "@flotilla/command";
import { makeRecord } from "@flotilla/engine";
import { count, shorten } from "@flotilla/report/text";

const LONGEST_NAME = 60;

/** Throws before the run starts if `--record` names a game outside the run, or its files can't be written. */
export function checkRecordable(wanted: readonly number[] = [], games: number): void {
  if (wanted.some((game) => game > games))
    throw new UsageError(`--record takes a game from 1 to ${count(games)} in this run.`);
  reserveFiles(wanted.map((game) => `game-${game}.json`));
}

/** Makes a safe and unique file name from each list of players' names. */
export function fileNamesFor(lists: readonly (readonly string[])[]): string[] {
  const all = [...new Set(lists.flat())];
  const short = shorten(all, LONGEST_NAME);
  const taken = new Set<string>();
  return lists.map((names, index) => {
    const stem = names.map((name) => short[all.indexOf(name)].replace(/[^\p{L}\p{N}-]+/gu, "_")).join("-vs-");
    // Some file systems ignore case, so names are compared in lower case.
    const isTaken = taken.has(stem.toLowerCase());
    taken.add(stem.toLowerCase());
    return isTaken ? `${stem}.${index + 1}` : stem;
  });
}

/** Writes the games that `--record` asked for into the current folder. */
export function writeRecords({ records }: Tally, wanted: readonly number[] = []): void {
  for (const game of wanted) {
    const own = records.filter((each) => each.game === game).map(({ record }) => record);
    if (own.length === 0) note(`Game ${game} was not played, so there is no record of it.`);
    const players = own.map(({ seats, solo }) => seats.slice(0, solo ? 1 : 2).map(({ name }) => name));
    for (const [index, name] of fileNamesFor(players).entries())
      writeResult(`game-${game}-${name}.json`, makeRecord(own[index]));
  }
}
