import type { IndexedPlacement, ShipShape } from "@flotilla/engine";

/** For each shape, a factor on the probability of each of its placements, by placement index. */
export type PlacementWeights = ReadonlyMap<ShipShape, ArrayLike<number>>;

/** How an opponent's layouts differ from uniform ones. */
export interface Prior {
  readonly placementWeights: PlacementWeights;
  /** A factor on a layout's weight for each pair of touching ships: 1 is no preference, and 0 is never. */
  readonly touchWeight: number;
}

export const UNIFORM_PRIOR: Prior = { placementWeights: new Map(), touchWeight: 1 };

export function isUniform({ placementWeights, touchWeight }: Prior): boolean {
  return placementWeights.size === 0 && touchWeight === 1;
}

/** How much likelier these placements are under the prior than under uniform layouts. */
export function priorWeight(
  ships: readonly IndexedPlacement[],
  { placementWeights, touchWeight }: Prior,
): number {
  let weight = 1;
  for (const [index, ship] of ships.entries()) {
    weight *= placementWeights.get(ship.shape)?.[ship.index] ?? 1;
    if (touchWeight === 1) continue;
    for (const other of ships.slice(0, index)) {
      if (other.cells.some((cell) => ship.halo.includes(cell))) weight *= touchWeight;
    }
  }
  return weight;
}
