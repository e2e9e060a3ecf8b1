import type { Strength } from "../../ship.ts";

export const DUEL_STATS = ["attack", "defense"] as const;

/**
 * Fights two ships to the end in one step. A coin picks who strikes first in each round, but both ships
 * strike in every round but the last. So only the last coin matters, and `weOpenLast` gives its result.
 *
 * Returns the winner's remaining defense: positive if `ours` wins, negative if `theirs` does, and 0 for a
 * stalemate.
 */
export function duel(ours: Strength, theirs: Strength, weOpenLast: boolean): number {
  if (ours.attack === 0 && theirs.attack === 0) return 0;
  const roundsWeNeed = Math.ceil(theirs.defense / ours.attack);
  const roundsTheyNeed = Math.ceil(ours.defense / theirs.attack);
  if (roundsWeNeed < roundsTheyNeed || (roundsWeNeed === roundsTheyNeed && weOpenLast)) {
    return ours.defense - theirs.attack * (weOpenLast ? roundsWeNeed - 1 : roundsWeNeed);
  }
  return ours.attack * (weOpenLast ? roundsTheyNeed : roundsTheyNeed - 1) - theirs.defense;
}
