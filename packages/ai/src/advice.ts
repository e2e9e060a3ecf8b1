import { cellOf, type Position, type Square, type View } from "@flotilla/engine";
import { expert } from "./expert/expert.ts";
import { type Chances, quickChances } from "./inference/posterior.ts";

/** Counts exactly where that takes a few milliseconds, so that a key press never waits. */
const INSTANT_WORK = 200_000;

export interface Advice {
  /** The expert's shot. It isn't always the likeliest hit, since it also prepares the shots after it. */
  readonly best: Square;
  readonly chance: number;
  /** Whether the chance is counted, and not approximated. */
  readonly exact: boolean;
}

/** For each cell, the chance of a ship (1 on a hit, 0 on a miss), soon enough to show after every shot. */
export function shipChances(position: Position): Chances {
  return quickChances(position, INSTANT_WORK);
}

/** There must be an untried square left. */
export function expertShot(view: View): Square {
  return expert.start({ rules: view.rules, seed: "" }).shoot(view);
}

/** Advice from the shooter's own view. */
export function advise(view: View): Advice {
  const best = expertShot(view);
  const { chances, exact } = shipChances(view);
  return { best, chance: chances[cellOf(view.rules, best)], exact };
}
