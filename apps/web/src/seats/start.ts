import { LEVELS } from "@flotilla/ai";
import type { Labels, Rules } from "@flotilla/engine";
import { checkFleetFits, HOT_SEATS, newTable, seatsAgainst } from "@flotilla/session";
import { loadMemory, nameOf, saveGame } from "@flotilla/storage/browser";
import { freshId, goTo } from "../parts/route.ts";

/** Starts a game against `level`, or in hot seat if there is none. Its fresh id can't overwrite a game. */
export function startLocal(rules: Rules, labels: Labels, level?: string): void {
  checkFleetFits(rules);
  const id = freshId();
  const strategy = LEVELS.find(({ name }) => name === level)?.strategy;
  const state = {
    ...newTable(rules, id, strategy ? seatsAgainst(strategy, loadMemory) : HOT_SEATS),
    ...labels,
  };
  try {
    saveGame(nameOf(id, 1), { state, drafts: [] });
  } catch {
    // The game's screen tries to save again, and reports the error.
  }
  goTo(`#/game/${id}`);
}
