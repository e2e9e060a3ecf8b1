import type { Position } from "@flotilla/engine";
import { findCandidates } from "./candidates.ts";
import { LayoutTree, walkLayouts } from "./layout-tree.ts";

const MAX_WORK = 3_000_000;

/** True only if it is proved that no layout fits the shots. If the search passes `MAX_WORK`, it is false. */
export function isImpossible(position: Position): boolean {
  const candidates = findCandidates(position);
  const hasNoPlace = candidates.groups.some(({ free, covering }) => free.length + covering.length === 0);
  return hasNoPlace || walkLayouts(new LayoutTree(candidates), MAX_WORK, () => false);
}

/**
 * If no layout fits the answers, returns the number (from 1) of the first shot whose answer can't be true. 0
 * means that the fleet doesn't fit the board at all.
 */
export function findContradiction({ rules, shots }: Position): number | undefined {
  if (!isImpossible({ rules, shots })) return undefined;
  let [possible, impossible] = [-1, shots.length];
  while (impossible - possible > 1) {
    const middle = Math.floor((possible + impossible) / 2);
    if (isImpossible({ rules, shots: shots.slice(0, middle) })) impossible = middle;
    else possible = middle;
  }
  return impossible;
}
