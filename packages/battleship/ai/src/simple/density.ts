import { addUnder, squareOf } from "@flotilla/engine";
import { type Candidates, findCandidates, hitsUnder } from "../inference/candidates.ts";
import type { BuiltIn } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";

/** A placement's weight is multiplied by this for each unexplained hit that it covers. */
const HIT_WEIGHT = 20;

/** For each cell, how many placements of the ships afloat cover it. Each ship is counted on its own. */
export function countPlacements(candidates: Candidates): Float64Array {
  const counts = new Float64Array(candidates.hitIndex.length);
  for (const { count, free, covering } of candidates.groups) {
    for (const placement of free) addUnder(placement, counts, count);
    for (const placement of covering)
      addUnder(placement, counts, count * HIT_WEIGHT ** hitsUnder(placement, candidates));
  }
  return counts;
}

/** Fires where the most placements overlap. */
export const density: BuiltIn = {
  cost: 5,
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
