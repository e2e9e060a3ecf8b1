import type { Tally } from "@flotilla/arena";
import { checkWritable, count, note, UsageError, writeFileSafely } from "@flotilla/command";
import { makeRecord } from "@flotilla/engine";

/** Fails now, and not after a long run, if `--record` could write nothing. */
export function checkRecordable(game: number | undefined, games: number): void {
  if (game === undefined) return;
  if (game > games) throw new UsageError(`--record takes a game from 1 to ${count(games)} in this run.`);
  checkWritable(`game-${game}.json`);
}

/** Writes the games that `--record` asked for into the current folder. */
export function writeRecords({ records }: Tally, game: number | undefined): void {
  if (game !== undefined && records.length === 0)
    note(`Game ${game} was not played, so there is no record of it.`);
  const taken = new Set<string>();
  for (const record of records) {
    const names = record.seats
      .slice(0, record.solo ? 1 : 2)
      .map(({ name }) => name.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60));
    const stem = `game-${game}-${names.join("-vs-")}`;
    const path = `${taken.has(stem) ? `${stem}-${taken.size}` : stem}.json`;
    taken.add(stem).add(path);
    writeFileSafely(path, makeRecord(record));
    note(`Wrote ${path}`);
  }
}
