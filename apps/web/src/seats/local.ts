import { LEVELS } from "@flotilla/ai";
import { makeRecord, parseRecord, type Rules } from "@flotilla/engine";
import { newTable, playSeat, seatSeed, Table, type TableState } from "@flotilla/play";
import { think } from "../thinking/think.ts";
import type { Sitting } from "./sitting.ts";

export const LOCAL_ROUTE = "#computer";
const STORAGE_KEY = "flotilla-game";
/** Long enough to see one's own shot land. */
const PAUSE_MS = 450;

function sitDown(state: TableState): Sitting {
  const table = new Table(state);
  const {
    seed,
    seats: [, { strategy = "" }],
  } = state;
  let warning: string | undefined;
  table.subscribe(() => {
    try {
      if (table.record) localStorage.setItem(STORAGE_KEY, makeRecord(table.record));
    } catch {
      warning = "This browser won't store the game, so a reload would end it.";
    }
  });
  playSeat(table.seat(1), {
    start(view) {
      const start = { rules: view.rules, seed: seatSeed(seed, view) };
      return {
        place: () => think("place", strategy, start),
        shoot: (seen) => think("shoot", strategy, start, seen),
      };
    },
    pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
  }).catch((error: Error) => alert(`The computer has stopped: ${error.message} Reload the page to go on.`));
  return { seat: table.seat(0), route: LOCAL_ROUTE, warning: () => warning };
}

export function startLocal(rules: Rules, level: string): Sitting {
  const strategy = LEVELS.find(({ name }) => name === level)?.strategy;
  const seed = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return sitDown(newTable(rules, seed, [{ name: "You" }, { name: `Computer (${level})`, strategy }]));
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

export function resumeLocal(): Sitting | undefined {
  const text = storedGame();
  return text === null ? undefined : sitDown(parseRecord(text));
}
