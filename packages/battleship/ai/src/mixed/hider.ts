// A model of an opponent who has studied the expert. It was trained by self-play (tuning/self-play.ts): the
// hider leans towards the layouts that cost the expert most, and the expert expects that hider.

import {
  cellOf,
  type Grid,
  type IndexedPlacement,
  kindsOf,
  neighboursOf,
  placementsOf,
  type Rules,
  type ShipShape,
  squareOf,
} from "@flotilla/engine";
import { SIZE_CLASSES, sizeClassOf } from "../expert/wounds.ts";
import type { PlacementWeights } from "../inference/prior.ts";

/** Distances from the edge of 0, 1 and 2 are told apart. Anything further in counts as 3. */
const DEPTHS = 4;
export const PLACEMENT_TRAITS = SIZE_CLASSES.length * 2 * DEPTHS;

/** The hider's preferences, as logarithms of weights. They don't depend on the board's size or the fleet. */
export interface Hider {
  /** The log weight of each trait, at the indexes that `traitsOf` returns. */
  readonly placement: readonly number[];
  /** The log weight for two ships that lie fully side by side. `contactBetween` scales a shorter contact. */
  readonly contact: number;
}

/**
 * A placement's two traits, as indexes into `Hider.placement`. One is for the distance from the ship's side
 * to the board's edge, and the other is for the distance from its end. Each size class has its own traits.
 */
export function traitsOf(grid: Grid, { shape, cells }: IndexedPlacement): [number, number] {
  const squares = cells.map((cell) => squareOf(grid, cell));
  const measure = (lines: number[], count: number): { length: number; depth: number } => {
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    return { length: last - first, depth: Math.min(first, count - 1 - last, DEPTHS - 1) };
  };
  const [side, end] = [
    measure(
      squares.map(({ row }) => row),
      grid.rows,
    ),
    measure(
      squares.map(({ col }) => col),
      grid.cols,
    ),
  ].sort((a, b) => a.length - b.length || a.depth - b.depth);
  const start = sizeClassOf(shape) * 2 * DEPTHS;
  return [start + side.depth, start + DEPTHS + end.depth];
}

/** A cache of each placement list's traits. Computing them for each game would take as long as playing it. */
const traitsByList = new WeakMap<readonly IndexedPlacement[], readonly [number, number][]>();

/** The cells that share an edge with the ship, once for each edge. */
export function cellsBeside(grid: Grid, { cells }: IndexedPlacement): number[] {
  return cells
    .flatMap((cell) => neighboursOf(grid, squareOf(grid, cell)).map((square) => cellOf(grid, square)))
    .filter((cell) => !cells.includes(cell));
}

/** How much one shared edge counts as contact between two ships: 1 over the shorter ship's length. */
export const contactBetween = (a: ShipShape, b: ShipShape): number => 1 / Math.min(a.size, b.size);

export function hiderWeights(rules: Rules, hider: Hider): PlacementWeights {
  const weigh = (shape: ShipShape): number[] => {
    const placements = placementsOf(rules, shape);
    const traits = traitsByList.get(placements) ?? placements.map((placement) => traitsOf(rules, placement));
    traitsByList.set(placements, traits);
    return traits.map(([side, end]) => Math.exp(hider.placement[side] + hider.placement[end]));
  };
  return new Map(kindsOf(rules).map((shape) => [shape, weigh(shape)]));
}
