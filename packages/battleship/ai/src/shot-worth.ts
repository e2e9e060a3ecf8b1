import { sum } from "d3-array";
import type { Belief } from "./inference/belief.ts";
import type { Candidates } from "./inference/candidates.ts";

/**
 * Rates a shot at each open cell from 0, for a wasted shot, to 1, for one as useful as the best.
 *
 * A player has two jobs, finding ships and finishing them, and the order hardly matters. So a shot is
 * compared with the best shot for each job. A good search for a new ship is therefore not a mistake, even
 * while another ship is damaged. `belief` is updated to the position, so that one can serve a whole game.
 */
export function shotWorth(
  belief: Belief,
  candidates: Candidates,
  chances: readonly number[],
  open: readonly number[],
): (cell: number) => number {
  const jobs: ArrayLike<number>[] = belief.update(candidates)
    ? [belief.unhitChance, belief.woundedChance]
    : [chances];
  const bests = jobs.map((job) => Math.max(...open.map((cell) => job[cell])));
  return (cell) =>
    chances[cell] === 0
      ? 0
      : Math.min(
          1,
          sum(jobs, (job, index) => job[cell] / bests[index] || 0),
        );
}
