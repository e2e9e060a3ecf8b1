import type { Slot } from "@flotilla/engine";
import { type Candidates, hitsUnder } from "../inference/candidates.ts";
import { LayoutTree, walkLayouts } from "../inference/layout-tree.ts";
import { isUniform, type Prior, priorWeight } from "../inference/prior.ts";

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
function keyOf({ ships, cells }: Ending, { rules, groups, isHit }: Candidates): string {
  if (rules.feedback === "silent") return String.fromCharCode(...Uint16Array.from(cells).sort());
  const kindOf = (ship: Slot): number => groups.findIndex(({ hull }) => hull === ship.hull);
  return Int32Array.from(ships, (ship) => kindOf(ship) * MOST_POSES * isHit.length + ship.index)
    .sort()
    .join();
}

/** Lists the possible layouts, merging those that would answer every shot alike. Returns nothing past `most`. */
export function listEndings(candidates: Candidates, prior: Prior, most: number): Ending[] | undefined {
  const tree = new LayoutTree(candidates);
  const endings = new Map<string, Ending>();
  let seen = 0;
  const complete = walkLayouts(tree, most * DUPLICATES * WORK_A_LAYOUT, () => {
    let weight = tree.placed.reduce((product, { ways }) => product * ways, 1);
    if (!isUniform(prior))
      weight *= priorWeight([...candidates.pinned, ...tree.placed.map(({ slot }) => slot)], prior);
    const ending = endingOf(tree, weight);
    const key = keyOf(ending, candidates);
    const alike = endings.get(key);
    if (alike) alike.weight += weight;
    else endings.set(key, ending);
    return endings.size <= most && ++seen <= most * DUPLICATES;
  });
  return complete ? [...endings.values()] : undefined;
}
