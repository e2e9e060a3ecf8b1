import type { Slot } from "@flotilla/engine";
import { type Candidates, hitsUnder } from "../inference/candidates.ts";
import { LayoutTree, walkLayouts } from "../inference/layout-tree.ts";
import { isUniform, type Prior, priorWeight } from "../inference/prior.ts";
import { tagOf } from "./tags.ts";

/** Several layouts can play alike, so listing goes on for this many times the number wanted. */
const DUPLICATES = 4;
const WORK_A_LAYOUT = 60;
/** A hull has at most this many slots for each cell. */
const MOST_POSES = 8;

/** A layout that is still possible, cut down to the ships that have squares left to hit. */
export interface Ending {
  readonly ships: readonly Slot[];
  /** Their untried cells. */
  readonly cells: readonly number[];
  weight: number;
}

function endingOf({ placed, candidates }: LayoutTree, weight: number): Ending {
  const ships: Slot[] = [];
  const cells: number[] = [];
  for (const { slot } of placed) {
    if (hitsUnder(slot, candidates) === slot.hull.size) continue;
    ships.push(slot);
    for (const cell of slot.cells) if (!candidates.isHit[cell]) cells.push(cell);
  }
  return { ships, cells, weight };
}

/** Layouts play alike if their unsunk ships are the same or, when sinkings aren't told, their untried cells. */
function shareOfKey(slot: Slot, candidates: Candidates): number {
  const { rules, groups, isHit } = candidates;
  const { cells, hull, index } = slot;
  if (rules.feedback !== "silent") {
    const kind = groups.findIndex((group) => group.hull === hull);
    return hitsUnder(slot, candidates) < hull.size ? tagOf(kind * MOST_POSES * isHit.length + index) : 0;
  }
  let sum = 0;
  for (let step = 0; step < cells.length; step++) if (!isHit[cells[step]]) sum += tagOf(cells[step]);
  return sum;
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
    if (!isUniform(prior))
      weight *= priorWeight([...candidates.pinned, ...tree.placed.map(({ slot }) => slot)], prior);

    const alike = endings.get(key);
    if (alike) alike.weight += weight;
    else endings.set(key, endingOf(tree, weight));
    return endings.size <= most && ++seen <= most * DUPLICATES;
  });
  return complete ? [...endings.values()] : undefined;
}
