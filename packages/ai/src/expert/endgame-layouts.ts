import { MAX_SIDE, type Slot } from "@flotilla/engine";
import { type Candidates, hitsUnder } from "../inference/candidates.ts";
import { LayoutTree, walkLayouts } from "../inference/layout-tree.ts";
import type { Prior } from "../inference/prior.ts";

/** Several layouts can play alike, so listing goes on for this many times the number wanted. */
const DUPLICATES = 4;
const WORK_A_LAYOUT = 60;
const MOST_SLOTS = 2 * MAX_SIDE ** 2;

/** A layout that is still possible, cut down to the ships that have squares left to hit. */
export interface Ending {
  readonly ships: readonly Slot[];
  /** Their untried cells. */
  readonly cells: readonly number[];
  weight: number;
}

function priorWeight(ships: readonly Slot[], { slotWeights, touchWeight }: Prior): number {
  let weight = 1;
  for (const [index, ship] of ships.entries()) {
    weight *= slotWeights.get(ship.cells.length)?.[ship.index] ?? 1;
    if (touchWeight === 1) continue;
    for (const other of ships.slice(0, index)) {
      if (other.cells.some((cell) => ship.halo.includes(cell))) weight *= touchWeight;
    }
  }
  return weight;
}

/** Lists the possible layouts, merging those that would answer every shot alike. Returns nothing past `most`. */
export function listEndings(candidates: Candidates, prior: Prior, most: number): Ending[] | undefined {
  const tree = new LayoutTree(candidates);
  const endings = new Map<string, Ending>();
  let seen = 0;
  const complete = walkLayouts(tree, most * DUPLICATES * WORK_A_LAYOUT, () => {
    const ships: Slot[] = [];
    const cells: number[] = [];
    let weight = 1;
    for (const { slot, ways } of tree.placed) {
      weight *= ways;
      if (hitsUnder(slot, candidates) === slot.cells.length) continue;
      ships.push(slot);
      for (const cell of slot.cells) if (candidates.hitIndex[cell] < 0) cells.push(cell);
    }
    if (prior.slotWeights.size > 0 || prior.touchWeight < 1) {
      weight *= priorWeight([...candidates.pinned, ...tree.placed.map(({ slot }) => slot)], prior);
    }
    const named = candidates.rules.feedback === "named";
    const parts = named ? ships.map((slot) => slot.cells.length * MOST_SLOTS + slot.index) : [...cells];
    const key = String.fromCharCode(...parts.sort((a, b) => a - b));
    const alike = endings.get(key);
    if (alike) alike.weight += weight;
    else endings.set(key, { ships, cells, weight });
    return endings.size <= most && ++seen <= most * DUPLICATES;
  });
  return complete ? [...endings.values()] : undefined;
}
