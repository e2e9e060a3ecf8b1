import type { Hull, Slot } from "@flotilla/engine";

/** How an opponent's layouts differ from uniform ones. */
export interface Prior {
  /** For each hull, how much likelier than usual each of its slots is. */
  readonly slotWeights: ReadonlyMap<Hull, ArrayLike<number>>;
  /** How much less likely than usual two ships are to touch: 1 is no less, and near 0 is never. */
  readonly touchWeight: number;
}

export const UNIFORM_PRIOR: Prior = { slotWeights: new Map(), touchWeight: 1 };

export function isUniform({ slotWeights, touchWeight }: Prior): boolean {
  return slotWeights.size === 0 && touchWeight === 1;
}

/** How much likelier than usual it is that ships lie just so. */
export function priorWeight(ships: readonly Slot[], { slotWeights, touchWeight }: Prior): number {
  let weight = 1;
  for (const [index, ship] of ships.entries()) {
    weight *= slotWeights.get(ship.hull)?.[ship.index] ?? 1;
    if (touchWeight === 1) continue;
    for (const other of ships.slice(0, index)) {
      if (other.cells.some((cell) => ship.halo.includes(cell))) weight *= touchWeight;
    }
  }
  return weight;
}
