import { countUnder, type IndexedPlacement, isClearUnder } from "@flotilla/engine";
import type { Candidates } from "./candidates.ts";

/** Tells whether a placement would touch a ship that has been hit. */
export interface TouchTests {
  /** The faster test, which is valid only for a placement that covers no hit, as most placements do. */
  readonly touchesAny: (placement: IndexedPlacement) => boolean;
  /** The test for a placement that covers hits. It ignores those hits, since they are the ship's own. */
  readonly touchesAnother: (placement: IndexedPlacement) => boolean;
}

export function touchTestsFor({
  rules: { rows, cols },
  hits,
  pinned,
  isHit,
}: Candidates): TouchTests | undefined {
  if (hits.length + pinned.length === 0) return undefined;
  const isStruck = [...isHit];
  const isNear = new Array<number>(isHit.length).fill(0);
  for (const { cells, halo } of pinned) {
    for (const cell of cells) isStruck[cell] = 1;
    for (const cell of halo) isNear[cell] = 1;
  }
  for (const hit of hits) {
    const [row, col] = [Math.floor(hit / cols), hit % cols];
    for (let near = Math.max(0, row - 1); near <= Math.min(rows - 1, row + 1); near++)
      isNear.fill(1, near * cols + Math.max(0, col - 1), near * cols + Math.min(cols, col + 2));
  }
  return {
    touchesAny: (placement) => !isClearUnder(placement, isNear),
    touchesAnother: (placement) =>
      placement.halo.reduce((sum, cell) => sum + isStruck[cell], 0) > countUnder(placement, isStruck),
  };
}
