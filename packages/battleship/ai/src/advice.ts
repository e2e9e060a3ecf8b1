import { cellOf, type Position, type Square, type View } from "@flotilla/engine";
import { expert } from "./expert/expert.ts";
import { approximateChances, type Chances, quickChances } from "./inference/posterior.ts";
import { expectPeople } from "./learning/expectations.ts";
import { type Reason, reasonFor } from "./reason.ts";
import type { PriorName } from "./strategy.ts";

/** The work limit for exact counting. It allows a few milliseconds, so that a key press never waits. */
const INSTANT_WORK = 200_000;

export interface Advice {
  /** The expert's shot. It isn't always the likeliest hit, since it also prepares the shots after it. */
  readonly best: Square;
  readonly chance: number;
  /** Whether `chance` comes from an exact count of layouts, rather than an approximation. */
  readonly exact: boolean;
  readonly prior: PriorName;
  readonly reason: Reason;
}

/** Each cell's chance of holding a ship, computed fast enough to show after every shot. */
export function shipChances(position: Position, prior: PriorName = "uniform"): Chances {
  if (prior === "uniform") return quickChances(position, INSTANT_WORK);
  return approximateChances(position, expectPeople(position.rules));
}

/** The square that the expert would fire at. The view must have an untried square left. */
export function expertShot(view: View, prior?: PriorName): Square {
  return expert.start({ rules: view.rules, seed: "", prior }).shoot(view);
}

/** Suggests a shot, using only what the shooter knows. */
export function advise(view: View, prior: PriorName = "uniform"): Advice {
  const best = expertShot(view, prior);
  const { chances, exact } = shipChances(view, prior);
  const chance = chances[cellOf(view.rules, best)];
  return { best, chance, exact, prior, reason: reasonFor(view, best, chance) };
}
