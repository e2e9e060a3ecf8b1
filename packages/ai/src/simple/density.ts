import { squareOf } from "@flotilla/engine";
import { type Candidates, findCandidates, hitsUnder } from "../inference/candidates.ts";
import type { BuiltIn } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";

/** A placement counts this many times over for each unexplained hit that it would explain. */
const HIT_WEIGHT = 20;

/** For each cell, how many placements of the ships afloat cover it. Each ship is counted on its own. */
export function countPlacements(candidates: Candidates): number[] {
  const counts = candidates.hitIndex.map(() => 0);
  for (const { count, free, covering } of candidates.groups) {
    for (const { cells } of free) for (const cell of cells) counts[cell] += count;
    for (const slot of covering) {
      const weight = count * HIT_WEIGHT ** hitsUnder(slot, candidates);
      for (const cell of slot.cells) counts[cell] += weight;
    }
  }
  return counts;
}

/** Fires where the most placements overlap. */
export const density: BuiltIn = {
  cost: 5,
  options: [],
  start({ rules, seed }) {
    const open = new OpenCells(rules, seed);
    return {
      shoot(view) {
        open.update(view);
        return squareOf(rules, open.best(countPlacements(findCandidates(view))));
      },
    };
  },
};
