import type { GameRecord } from "@flotilla/engine";
import type { AiWorker } from "./ai-worker.ts";
import type { GameStore } from "./game-store.ts";
import { type GameTable, roundOf } from "./game-table.ts";
import { type Notify, reportingFailures } from "./notify.ts";
import type { Session } from "./session.ts";

/** Saves after every change. A failed write is tried again at the next change, and the game goes on. */
export function autosave(table: GameTable, session: Session, store: GameStore, notify: Notify): void {
  const attempt = reportingFailures("The game", notify);
  const save = (): void => attempt(() => store.save({ state: table.state, drafts: session.drafts }));
  session.subscribe(save);
  save();
}

/** Adds each game to the expert's memory as it ends. */
export function learnFromGames(table: GameTable, aiWorker: AiWorker, store: GameStore, notify: Notify): void {
  let lastRound = table.winner === undefined ? 0 : roundOf(table.state);
  // The memory is read afresh, since another session may have added to it meanwhile.
  const learn = async (record: GameRecord): Promise<void> =>
    store.saveMemory(await aiWorker.learnedFrom(store.loadMemory(), record));
  table.subscribe(() => {
    const { record, winner, state } = table;
    if (!record || winner === undefined || roundOf(state) === lastRound) return;
    lastRound = roundOf(state);
    if (record.seats[1].memory !== undefined)
      learn(record).catch((error) => notify(`The expert's memory is NOT being saved. ${error.message}`));
  });
}
