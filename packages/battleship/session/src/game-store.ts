import type { GameRecord, Side } from "@flotilla/engine";
import type { GameTable, TableState } from "./game-table.ts";
import type { Draft, Session } from "./session.ts";

interface News {
  /** A full screen keeps it for later. */
  readonly quietly?: boolean;
  /** It says only that an earlier trouble is over. */
  readonly isAllClear?: boolean;
}

/** Tells the user something outside the game itself, such as where it is saved. */
export type Notify = (message: string, options?: News) => void;

/** Where a session's games are kept. Any of these may throw. */
export interface GameStore {
  /** Called after every move. `round` tells the games of a session apart. */
  save?(record: GameRecord, round: number): void;
  /** In place of that, for a store that brings back the very screen: called after every change, even while ships are placed. */
  saveScreen?(state: TableState, drafts: readonly Draft[]): void;
  /** Keeps the user's record of results up to date. */
  log?(record: GameRecord, winner: Side | undefined): void;
  /** The computer's memory of the user, from game to game. */
  readonly memory?: { load(): unknown; learnFrom(finished: GameRecord): unknown };
}

/** Stores every move of a table's games. A failed write is reported and tried again at the next move; the game goes on. */
export function autosave(table: GameTable, session: Session, store: GameStore, notify: Notify): void {
  const failures = new Map<string, string>();
  const attempt = (job: string, write: () => void): void => {
    try {
      write();
      if (failures.delete(job)) notify(`${job} is being saved again.`, { isAllClear: true });
    } catch (error) {
      const { message } = error as Error;
      if (failures.get(job) !== message) notify(`${job} is NOT being saved. ${message}`);
      failures.set(job, message);
    }
  };

  let lastFinished = table.winner === undefined ? 0 : table.view(0).round;
  const keep = (): void => {
    const { record, winner } = table;
    const { round } = table.view(0);
    if (!record || round === lastFinished) return;
    attempt("The game", () => store.save?.(record, round));
    attempt("Your record", () => store.log?.(record, winner));
    if (winner === undefined) return;
    lastFinished = round;
    if (record.seats[1].memory !== undefined)
      attempt("The expert's memory", () => store.memory?.learnFrom(record));
  };
  const keepScreen = (): void => attempt("This game", () => store.saveScreen?.(table.state, session.drafts));
  table.subscribe(keep);
  keep();
  if (!store.saveScreen) return;
  session.subscribe(keepScreen);
  keepScreen();
}
