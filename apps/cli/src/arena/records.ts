import type { Tally } from "@flotilla/arena";
import { count, note, promiseFiles, UsageError, writeResult } from "@flotilla/command";
import { makeRecord } from "@flotilla/engine";

/** Fails now, and not after a long run, if `--record` could write nothing. */
export function checkRecordable(wanted: readonly number[] = [], games: number): void {
  if (wanted.some((game) => game > games))
    throw new UsageError(`--record takes a game from 1 to ${count(games)} in this run.`);
  promiseFiles(wanted.map((game) => `game-${game}.json`));
}

/** Writes the games that `--record` asked for into the current folder. */
export function writeRecords({ records }: Tally, wanted: readonly number[] = []): void {
  for (const game of wanted.filter((number) => !records.some((kept) => kept.game === number)))
    note(`Game ${game} was not played, so there is no record of it.`);
  const taken = new Set<string>();
  for (const { game, record } of records) {
    const names = record.seats
      .slice(0, record.solo ? 1 : 2)
      .map(({ name }) => name.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60));
    const stem = `game-${game}-${names.join("-vs-")}`;
    // Some file systems take names that differ only in case for one.
    const path = `${taken.has(stem.toLowerCase()) ? `${stem}.${taken.size}` : stem}.json`;
    taken.add(stem.toLowerCase()).add(path);
    writeResult(path, makeRecord(record));
  }
}
