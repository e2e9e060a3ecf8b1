import { type Notify, type Session, startLocalSession } from "@flotilla/session";
import { browserStore } from "@flotilla/storage/browser";
import { aiWorker } from "../ai/ask.ts";

/** The computer waits this long before it fires, so that the player can see their own shot land. */
const PAUSE_MS = 450;

/** Opens a session's latest game. `onOvertaken` is called if another tab makes a move in it. */
export function openLocal(id: string, notify: Notify, onOvertaken: () => void): Session {
  const store = browserStore(id, onOvertaken);
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  try {
    const { state, drafts } = store.load();
    return startLocalSession(state, { store, notify, aiWorker, pause, drafts, close: store.close }).session;
  } catch (error) {
    store.close();
    throw error;
  }
}
