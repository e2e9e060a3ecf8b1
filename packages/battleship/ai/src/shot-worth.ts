import type { Position } from "@flotilla/engine";
import { Belief } from "./inference/belief.ts";
import { findCandidates } from "./inference/candidates.ts";

/**
 * For each open cell, about how much of a full shot's work a shot there does, from 0 to 1.
 *
 * A game has two jobs, finding ships and finishing them, and their order hardly matters. So a shot is
 * compared with the best shot for each job, and a good hunting shot loses nothing while a ship is wounded.
 */
export function shotWorth(
  position: Position,
  chances: readonly number[],
  open: readonly number[],
): (cell: number) => number {
  const belief = new Belief(position.rules);
  const jobs = belief.update(findCandidates(position))
    ? [belief.unhitChance, belief.woundedChance]
    : [chances];
  const bests = jobs.map((job) => Math.max(...open.map((cell) => job[cell])));
  return (cell) =>
    chances[cell] === 0
      ? 0
      : Math.min(
          1,
          jobs.reduce((sum: number, job, index) => sum + (job[cell] / bests[index] || 0), 0),
        );
}
