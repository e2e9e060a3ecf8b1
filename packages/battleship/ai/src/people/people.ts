// People favour the board's edge. The weights are fitted to how often people used each square, as counted in
// cliambrown/battleship-data (MIT licence). Whole layouts were not published, so layouts are modelled.

import {
  type Grid,
  kindsOf,
  placementsOf,
  type Rules,
  type Sampler,
  type ShipShape,
  shapesOf,
  squareOf,
  weightedSampler,
} from "@flotilla/engine";
import { sum } from "d3-array";
import type { Prior } from "../inference/prior.ts";
import fitted from "./square-weights.json" with { type: "json" };

/**
 * Squares' weights, indexed by the distance from the top or bottom edge and then from the left or right edge,
 * so that they apply to any board.
 */
export type SquareWeights = readonly (readonly number[])[];

export function depthsOf(grid: Grid, cell: number, deepest: number): [number, number] {
  const { row, col } = squareOf(grid, cell);
  return [Math.min(row, grid.rows - 1 - row, deepest), Math.min(col, grid.cols - 1 - col, deepest)];
}

/** A placement's weight is the product of its squares' weights. `strength` runs from 0 (uniform) to 1. */
export function peoplePrior(rules: Rules, strength = 1, squares: SquareWeights = fitted): Prior {
  const weigh = (shape: ShipShape): number[] => {
    const weights = placementsOf(rules, shape).map(({ cells }) =>
      cells.reduce((product, cell) => {
        const [down, across] = depthsOf(rules, cell, squares.length - 1);
        return product * squares[down][across] ** strength;
      }, 1),
    );
    const mean = sum(weights) / weights.length;
    return weights.map((weight) => weight / mean);
  };
  return { placementWeights: new Map(kindsOf(rules).map((shape) => [shape, weigh(shape)])), touchWeight: 1 };
}

/** Makes a sampler of layouts like people's. Returns `undefined` if the fleet is too crowded to sample. */
export function peopleSampler(rules: Rules, prior = peoplePrior(rules)): Sampler | undefined {
  return weightedSampler(
    rules,
    shapesOf(rules).map((shape) => prior.placementWeights.get(shape) as number[]),
  );
}
