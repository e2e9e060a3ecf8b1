import { kindsOf, type Slot } from "@flotilla/engine";
import { type Candidates, hitsUnder } from "../inference/candidates.ts";
import { LayoutTree, walkLayouts } from "../inference/layout-tree.ts";
import { isUniform, type Prior, priorWeight } from "../inference/prior.ts";
import { tagOf } from "./tags.ts";

/** Several layouts can play alike, so listing goes on for this many times the number wanted. */
const DUPLICATES = 4;
const WORK_A_LAYOUT = 60;

/** A layout that is still possible, cut down to the ships that have squares left to hit. */
export interface Ending {
  readonly ships: readonly Slot[];
  /** Their untried cells. */
  readonly cells: readonly number[];
  weight: number;
}

/** Layouts play alike if their unsunk ships are the same or, when sinkings aren't named, their untried cells. */
function shareOfKey(slot: Slot, candidates: Candidates): number {
  const { rules, hitIndex } = candidates;
  if (rules.feedback === "silent") {
    return slot.cells.reduce((sum, cell) => (hitIndex[cell] < 0 ? sum + tagOf(cell) : sum), 0);
  }
  const kind = kindsOf(rules).indexOf(slot.hull);
  return hitsUnder(slot, candidates) < slot.hull.size ? tagOf(8 * kind * hitIndex.length + slot.index) : 0;
}

function endingOf({ placed, candidates }: LayoutTree, weight: number): Ending {
  const ships: Slot[] = [];
  const cells: number[] = [];
  for (const { slot } of placed) {
    const before = cells.length;
    for (const cell of slot.cells) if (candidates.hitIndex[cell] < 0) cells.push(cell);
    if (cells.length > before) ships.push(slot);
  }
  return { ships, cells, weight };
}

/** Lists the possible layouts, merging those that would answer every shot alike. Returns nothing past `most`. */
export function listEndings(candidates: Candidates, prior: Prior, most: number): Ending[] | undefined {
  const tree = new LayoutTree(candidates);
  const endings = new Map<number, Ending>();
  let seen = 0;
  const complete = walkLayouts(tree, most * DUPLICATES * WORK_A_LAYOUT, () => {
    let weight = 1;
    let key = 0;
    for (const { slot, ways } of tree.placed) {
      weight *= ways;
      key += shareOfKey(slot, candidates);
    }
    if (!isUniform(prior)) {
      weight *= priorWeight([...candidates.pinned, ...tree.placed.map(({ slot }) => slot)], prior);
    }
    const alike = endings.get(key);
    if (alike) alike.weight += weight;
    else endings.set(key, endingOf(tree, weight));
    return endings.size <= most && ++seen <= most * DUPLICATES;
  });
  return complete ? [...endings.values()] : undefined;
}
