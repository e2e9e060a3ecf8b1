import { addUnder, type Grid } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";
import { holdContest } from "./contest.ts";
import { LATTICE_FEATURES, Lattices } from "./lattices.ts";

const OWN_FEATURES = ["density", "bothWays", "keptEarly", "keptMidway", "keptLate"];
export const PLANNED_SHOT_FEATURES = [...OWN_FEATURES, ...LATTICE_FEATURES];

/** The three stages at which the results of the contest (see contest.ts) are read: early, midway and late. */
export const STAGES = [0, 1, 2] as const;
const [, MIDWAY, LATE] = STAGES;
/** Added to shares that shrink towards 0, because subnormal floats are slow to multiply. */
const TINY = 1e-9;

export function sumOfSquares(numbers: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) sum += numbers[index] * numbers[index];
  return sum;
}

/** Rates each cell by how well it fits a whole search for one unhit ship, and not just the next shot. */
export class SearchPlan {
  group: GroupBelief | undefined;
  /** The highest `density` of any cell. A cell's density is its chance of holding the unhit ship. */
  peak = 0;
  readonly lattices: Lattices;
  /** For each of `STAGES`, the number of contest rounds that have run by then. */
  readonly #rounds: readonly number[];
  readonly #held: readonly Float64Array[];
  /** For each cell, the density of a straight ship lying across, minus that of one lying down. */
  readonly #lean: Float64Array;

  constructor(
    readonly grid: Grid,
    rounds: number,
  ) {
    this.lattices = new Lattices(grid);
    this.#rounds = [1, 3, rounds];
    this.#held = this.#rounds.map(() => new Float64Array(grid.rows * grid.cols));
    this.#lean = new Float64Array(grid.rows * grid.cols);
  }

  update(group: GroupBelief | undefined): void {
    this.group = group;
    this.peak = 0;
    if (!group) return;
    const { ships, freeChance, density, unhit } = group;
    const { isStraight, size, orientations } = ships.shape;
    const isLine = isStraight && size > 1;
    for (let cell = 0; cell < density.length; cell++)
      if (density[cell] > this.peak) this.peak = density[cell];
    holdContest(this.grid, group, this.#rounds, this.#held);
    this.lattices.update(isLine ? size : 0, density, unhit);
    this.#lean.fill(0);
    for (let index = 0; isLine && index < ships.free.length; index++) {
      const placement = ships.free[index];
      addUnder(
        placement,
        this.#lean,
        placement.orientation === orientations[0] ? freeChance[index] : -freeChance[index],
      );
    }
  }

  /** The ship's density on a cell, as a share of `peak`. */
  density(cell: number): number {
    return this.group && this.peak > 0 ? this.group.density[cell] / this.peak : 0;
  }

  /** The share of its density that a cell keeps in the contest. It is high if the cell suits the search. */
  kept(cell: number, stage: number = MIDWAY): number {
    const density = this.group ? this.group.density[cell] : 0;
    return density > 0 ? TINY + this.#held[stage][cell] / density : 0;
  }

  /** Roughly how many shots the search takes: the effective number of cells that share the probability. */
  length(stage: number = LATE): number {
    return this.group && this.peak > 0 ? this.group.unhit ** 2 / sumOfSquares(this.#held[stage]) : 0;
  }

  describe(row: number, col: number, into: Float32Array, start: number): void {
    const cell = row * this.grid.cols + col;
    const density = this.group ? this.group.density[cell] : 0;
    if (density === 0) {
      for (let next = start; next < start + PLANNED_SHOT_FEATURES.length; next++) into[next] = 0;
      return;
    }
    let next = start;
    into[next++] = density / this.peak;
    into[next++] = 1 - Math.abs(this.#lean[cell]) / density;
    for (let stage = 0; stage <= LATE; stage++) into[next++] = this.kept(cell, stage);
    this.lattices.describe(row, col, into, next);
  }
}
