import { hash } from "node:crypto";
import { resolve } from "node:path";
import { type GameRecord, replay, type Side } from "@flotilla/engine";
import {
  type GameStore,
  type Notify,
  opponentIn,
  recordOf,
  reportingFailures,
  roundOf,
  rulesName,
} from "@flotilla/session";
import { addToHistory } from "./history.ts";
import { loadMemory, saveMemory } from "./memory-file.ts";
import type { SaveFile } from "./save-file.ts";

const shortHash = (parts: unknown): string => hash("sha256", JSON.stringify(parts)).slice(0, 16);

export const fingerprintOf = ({ seed, layouts }: GameRecord): string => shortHash([seed, layouts]);

/** Adds a game to the history. Pass the `id` of an earlier entry to replace that entry. */
export function logGame(record: GameRecord, path: string, winner: Side | undefined, id?: string): void {
  const file = resolve(path);
  addToHistory({
    id: id ?? shortHash([file, record.seed, record.layouts]),
    rules: rulesName(record.rules),
    aided: record.seats[0].aided,
    deal: fingerprintOf(record),
    file,
    opponent: opponentIn(record),
    result: winner === undefined ? "unfinished" : winner === 0 ? "won" : "lost",
    shots: winner === 0 && record.resigned === undefined ? replay(record).shotsBy(0).length : undefined,
  });
}

/**
 * Stores each game of a session in its own file, and the history and the expert's memory in the data folder.
 * A file holds only a game record, so drafts aren't stored, and nothing is until both fleets are placed.
 */
export function fileStore(firstFile: SaveFile, notify: Notify): GameStore {
  const attemptLog = reportingFailures("Your record", notify);
  let file = firstFile;
  let fileRound: number | undefined;
  let [announced, logged] = ["", ""];
  return {
    load: () => ({ state: file.record, drafts: [] }),
    save({ state }) {
      const record = recordOf(state);
      if (!record) return;
      const round = roundOf(state);
      if (round !== (fileRound ?? round)) file = file.sibling(`game${round}`);
      fileRound = round;
      const { path } = file;
      const isChanged = file.write(record);
      if (path !== file.path)
        notify(`Another game has written to ${path}, so this one moves to ${file.path}`);
      else if (announced !== path) notify(`This game is saved in ${path}`, { quietly: true });
      announced = file.path;

      const winner = isChanged || logged === "" ? replay(record).winner : undefined;
      if (logged === file.path && winner === undefined) return;
      attemptLog(() => {
        logGame(record, file.path, winner);
        logged = file.path;
      });
    },
    loadMemory,
    saveMemory,
  };
}
