import { addUnder, type Grid } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";
import { holdContest } from "./contest.ts";
import { LATTICE_FEATURES, Lattices } from "./lattices.ts";

const OWN_FEATURES = ["density", "bothWays", "keptEarly", "keptMidway", "keptLate"];
export const PLANNED_SHOT_FEATURES = [...OWN_FEATURES, ...LATTICE_FEATURES];

/** The three stages at which the contest is read: early, midway and late. */
export const STAGES = [0, 1, 2] as const;
const [, MIDWAY, LATE] = STAGES;
/** Added to shares that shrink towards 0, because subnormal floats are slow to multiply. */
const TINY = 1e-9;

export function sumOfSquares(numbers: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) sum += numbers[index] * numbers[index];
  return sum;
}

/** How well each cell fits into a whole search for one unhit ship, and not just the next shot. */
export class SearchPlan {
  group: GroupBelief | undefined;
  /** The ship's greatest density on any cell. */
  peak = 0;
  readonly lattices: Lattices;
  /** After how many rounds the contest is looked at: early, midway and late. */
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

  /** The ship's density on a cell, against its peak. */
  density(cell: number): number {
    return this.group && this.peak > 0 ? this.group.density[cell] / this.peak : 0;
  }

  /** The share of the chance on a cell that it wins in the contest. It is high if the cell suits the search. */
  kept(cell: number, stage: number = MIDWAY): number {
    const density = this.group ? this.group.density[cell] : 0;
    return density > 0 ? TINY + this.#held[stage][cell] / density : 0;
  }

  /** Roughly how many shots the search takes, from how much each of the contest's winning cells holds. */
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
