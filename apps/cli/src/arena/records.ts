import type { Tally } from "@flotilla/arena";
import { note, writeFileSafely } from "@flotilla/command";
import { makeRecord } from "@flotilla/engine";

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
