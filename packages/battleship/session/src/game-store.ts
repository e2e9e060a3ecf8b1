import type { TableState } from "./game-table.ts";
import type { Draft } from "./session.ts";

/** A game's current state, with what each player has placed or picked but not yet sent. */
interface Snapshot {
  readonly state: TableState;
  readonly drafts: readonly Draft[];
}

/** Where one session's games are stored: in files, or in a browser. Any method may throw. */
export interface GameStore {
  /** The session's latest game. */
  load(): Snapshot;
  /** Called after every change. A rematch is stored separately, and never overwrites the previous game. */
  save(snapshot: Snapshot): void;
  /** What the expert has learned about the user. All sessions share this memory. */
  loadMemory(): unknown;
  saveMemory(memory: unknown): void;
}
