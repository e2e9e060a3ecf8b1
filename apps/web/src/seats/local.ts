import { LEVELS } from "@flotilla/ai";
import { type Labels, makeRecord, parseRecord, type Rules } from "@flotilla/engine";
import {
  checkFleetFits,
  type GameStore,
  type Notify,
  newTable,
  type Sitting,
  sitLocally,
  type TableState,
} from "@flotilla/play";
import { thinker } from "../thinking/think.ts";
import { freshSeed } from "./seed.ts";

export const LOCAL_ROUTE = "#computer";
const STORAGE_KEY = "flotilla-game";
/** Long enough to see one's own shot land. */
const PAUSE_MS = 450;

const store: GameStore = {
  save(record) {
    try {
      localStorage.setItem(STORAGE_KEY, makeRecord(record));
    } catch {
      throw new Error("This browser won't store it, so a reload would end it.");
    }
  },
};

function sitDown(state: TableState, notify: Notify): Sitting {
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  return sitLocally(state, { store, notify, thinker, pause }).sitting;
}

export function startLocal(rules: Rules, labels: Labels, level: string, notify: Notify): Sitting {
  checkFleetFits(rules, notify);
  const strategy = LEVELS.find(({ name }) => name === level)?.strategy;
  const computer = { name: `Computer (${level})`, strategy, prior: "people" } as const;
  return sitDown({ ...newTable(rules, freshSeed(), [{ name: "You" }, computer]), ...labels }, notify);
}

function storedGame(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    // A browser that blocks storage has nothing stored.
    return null;
  }
}

export function hasLocalGame(): boolean {
  return storedGame() !== null;
}

export function resumeLocal(notify: Notify): Sitting | undefined {
  const text = storedGame();
  return text === null ? undefined : sitDown(parseRecord(text), notify);
}
