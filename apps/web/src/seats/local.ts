import { EMPTY_MEMORY } from "@flotilla/ai";
import {
  type GameStore,
  gameLine,
  type Notify,
  roundOf,
  type Session,
  startLocalSession,
  type TableState,
} from "@flotilla/session";
import { aiWorker, ask } from "../ai/ask.ts";
import { keyOf, latestOf, nameOf, readGame, saveGame } from "../storage/games.ts";
import { loadMemory, storeMemory } from "../storage/memory.ts";
import { isUnsaved, readText, watchKeys } from "../storage/texts.ts";

/** Long enough to see one's own shot land. */
const PAUSE_MS = 450;

/** Once a game is over, the memory that the expert began it with would only fill the storage. */
function lightened(state: TableState): TableState {
  const [user, other] = state.seats;
  return other.memory && gameLine(state).isOver
    ? { ...state, seats: [user, { ...other, memory: EMPTY_MEMORY }] }
    : state;
}

/** Opens a session's latest game. If another tab moves it on, this one stops writing and `onOvertaken` is called. */
export function openLocal(id: string, notify: Notify, onOvertaken: () => void): Session {
  const opened = latestOf(id);
  const { state, drafts } = readGame(opened);
  if (!state) throw new Error("This game is played over a network. Open it by its link.");
  const lastSeen = new Map([[opened, readText(keyOf(opened))]]);
  let lastScreen: string | undefined;
  let isOpen = true;
  const close = (): void => {
    isOpen = false;
    stopWatching();
  };
  const giveWay = (): void => {
    close();
    onOvertaken();
  };
  const stopWatching = watchKeys(keyOf(`${id}.`), giveWay);

  const store: GameStore = {
    saveScreen(now, nowDrafts) {
      const [name, screen] = [nameOf(id, roundOf(now)), JSON.stringify([now, nowDrafts])];
      // To write on merely opening would make two tabs open it again in turn for ever.
      lastScreen ??= screen;
      if (!isOpen || (screen === lastScreen && !isUnsaved(keyOf(name)))) return;
      if (readText(keyOf(name)) !== lastSeen.get(name)) return giveWay();
      try {
        lastScreen = screen;
        saveGame(name, { state: lightened(now), drafts: nowDrafts });
      } finally {
        lastSeen.set(name, readText(keyOf(name)));
      }
    },
    memory: {
      load: loadMemory,
      learnFrom: (record) =>
        isOpen &&
        ask((jobs) => jobs.learnedFrom(loadMemory(), record))
          .then(storeMemory)
          .catch((error) => notify(`The expert can't remember this game. ${error.message}`)),
    },
  };
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  return startLocalSession(state, { store, notify, aiWorker, pause, drafts, close }).session;
}
