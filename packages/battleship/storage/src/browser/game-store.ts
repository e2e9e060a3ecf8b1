import { EMPTY_MEMORY } from "@flotilla/ai";
import { type GameStore, gameLine, roundOf, type TableState } from "@flotilla/session";
import { keyOf, latestOf, nameOf, readGame, saveGame } from "./games.ts";
import { loadMemory, saveMemory } from "./memory.ts";
import { isUnsaved, readText, watchKeys } from "./texts.ts";

/** Drops the expert's memory from a finished game. It is large, and needed only to resume the game. */
function withoutOldMemory(state: TableState): TableState {
  const [user, other] = state.seats;
  return other.memory && gameLine(state).isOver
    ? { ...state, seats: [user, { ...other, memory: EMPTY_MEMORY }] }
    : state;
}

/**
 * Stores a session's games in the browser. If another tab makes a move in the same session, this store
 * stops writing and calls `onOvertaken`, so that the page can open the newer game.
 */
export function browserStore(session: string, onOvertaken: () => void): GameStore & { close(): void } {
  const opened = latestOf(session);
  const lastSeen = new Map([[opened, readText(keyOf(opened))]]);
  let lastSaved: string | undefined;
  let isJustLoaded = false;
  let status: "open" | "closed" | "overtaken" = "open";

  const giveWay = (): void => {
    status = "overtaken";
    stopWatching();
    onOvertaken();
  };
  const stopWatching = watchKeys(keyOf(`${session}.`), giveWay);

  return {
    load() {
      const { state, drafts } = readGame(latestOf(session));
      if (!state) throw new Error("This game is played over a network. Open it by its link.");
      isJustLoaded = true;
      return { state, drafts };
    },
    save({ state, drafts }) {
      const [name, text] = [nameOf(session, roundOf(state)), JSON.stringify({ state, drafts })];
      // Skip saving a game that was only just loaded. Otherwise two tabs would keep making each other reload
      // it.
      if (isJustLoaded) lastSaved = text;
      isJustLoaded = false;
      if (status !== "open" || (text === lastSaved && !isUnsaved(keyOf(name)))) return;
      if (readText(keyOf(name)) !== lastSeen.get(name)) return giveWay();
      try {
        lastSaved = text;
        saveGame(name, { state: withoutOldMemory(state), drafts });
      } finally {
        lastSeen.set(name, readText(keyOf(name)));
      }
    },
    loadMemory,
    saveMemory(memory) {
      if (status !== "overtaken") saveMemory(memory);
    },
    close() {
      if (status === "open") status = "closed";
      stopWatching();
    },
  };
}
