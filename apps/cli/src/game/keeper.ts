import { hash } from "node:crypto";
import { resolve } from "node:path";
import { type GameRecord, replay } from "@flotilla/engine";
import { seatAfter, type Table } from "@flotilla/play";
import { addToHistory } from "../storage/history.ts";
import { loadMemory, storeMemory } from "../storage/memory-file.ts";
import type { SaveFile } from "../storage/save-file.ts";
import type { Notify } from "./sitting.ts";

const COMPUTER = 1;

function logGame(record: GameRecord, path: string, table: Table): void {
  const { strategy, bot, name } = record.seats[COMPUTER];
  const won = table.winner === 0;
  const file = resolve(path);
  addToHistory({
    id: hash("sha256", JSON.stringify([file, record.seed, record.layouts])).slice(0, 16),
    file,
    opponent: bot ? `${name} (bot)` : strategy,
    result: table.winner === undefined ? "unfinished" : won ? "won" : "lost",
    shots: won && record.resigned === undefined ? replay(record).shotsBy(0).length : undefined,
  });
}

/** The memory is read again first, since another game may have added to it meanwhile. */
function learnFrom(record: GameRecord): void {
  if (record.seats[COMPUTER].memory === undefined) return;
  const seats = [record.seats[0], { ...record.seats[COMPUTER], memory: loadMemory() }] as const;
  storeMemory(seatAfter({ ...record, seats }, COMPUTER).memory);
}

/**
 * Saves every move of a table's games, each game in a file of its own, and keeps the history and the
 * expert's memory. A failed write is reported and tried again at the next move; the game goes on.
 */
export function keepGames(table: Table, firstFile: SaveFile, notify: Notify): void {
  let file = firstFile;
  let round = table.view(0).round;
  let logged: string | undefined;
  let isOver = false;
  const failures = new Map<string, string>();
  const attempt = (job: string, write: () => void): void => {
    try {
      write();
      if (failures.delete(job)) notify(`${job} is being saved again.`);
    } catch (error) {
      const { message } = error as Error;
      if (failures.get(job) !== message) notify(`${job} is NOT being saved. ${message}`);
      failures.set(job, message);
    }
  };

  const keep = (): void => {
    const { record } = table;
    if (!record) {
      if (isOver) file = file.sibling(`game${++round}`);
      isOver = false;
      return;
    }
    if (isOver) return;
    isOver = table.winner !== undefined;
    attempt("The game", () => {
      const { path } = file;
      file.write(record);
      if (path !== file.path)
        notify(`Another game has written to ${path}, so this one moves to ${file.path}`);
      else if (logged !== path) notify(`This game is saved in ${path}`, { quietly: true });
    });
    if (logged !== file.path || isOver) attempt("Your record", () => logGame(record, file.path, table));
    logged = file.path;
    if (isOver) attempt("The expert's memory", () => learnFrom(record));
  };
  table.subscribe(keep);
  keep();
}
