import type { Grid } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";

/** Cells are ranked into this many bands of density, which is cheaper than sorting them. */
const BANDS = 8;
const CONTEST_ROUNDS = 4;

/** How well each cell fits into a whole search for one unhit ship, and not just the next shot. */
export class SearchPlan {
  /** The ship's greatest density on any cell. */
  peak = 0;
  /** The mean number of shots to find the ship along its best lattice. */
  shotsToFind = 0;
  /** For each cell, how many more shots the best lattice through it would take. */
  readonly regret: Float64Array;
  /** For each cell, the share of its placements that it keeps after one round of the contest, and after all. */
  readonly keptAtFirst: Float64Array;
  readonly keptAtLast: Float64Array;
  readonly #strength: Float64Array;

  constructor(readonly grid: Grid) {
    const cells = grid.rows * grid.cols;
    this.regret = new Float64Array(cells);
    this.keptAtFirst = new Float64Array(cells);
    this.keptAtLast = new Float64Array(cells);
    this.#strength = new Float64Array(cells);
  }

  update(group: GroupBelief | undefined): void {
    this.peak = 0;
    this.shotsToFind = 0;
    if (!group) {
      for (const values of [this.regret, this.keptAtFirst, this.keptAtLast]) values.fill(0);
      return;
    }
    for (let cell = 0; cell < group.density.length; cell++)
      this.peak = Math.max(this.peak, group.density[cell]);
    this.#rateLattices(group);
    this.#holdContest(group);
  }

  /**
   * Every `length`th diagonal, rising or falling, meets each placement exactly once. So the time to
   * find the ship along such a lattice, likeliest cells first, follows from the densities alone.
   */
  #rateLattices({ ships: { length }, density, unhit }: GroupBelief): void {
    const { rows, cols } = this.grid;
    const counts = new Array<number>(2 * length * BANDS).fill(0);
    const masses = new Array<number>(2 * length * BANDS).fill(0.0);
    const rising = (row: number, col: number): number => (row + col) % length;
    const falling = (row: number, col: number): number => length + ((row + cols - col) % length);
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, cell++) {
        if (density[cell] === 0) continue;
        const band = Math.floor((1 - density[cell] / this.peak) * (BANDS - 0.5));
        const first = rising(row, col) * BANDS + band;
        const second = falling(row, col) * BANDS + band;
        counts[first]++;
        counts[second]++;
        masses[first] += density[cell];
        masses[second] += density[cell];
      }
    }

    const times: number[] = [];
    for (let lattice = 0; lattice < 2 * length; lattice++) {
      let time = 0;
      for (let band = lattice * BANDS, fired = 0; band < (lattice + 1) * BANDS; fired += counts[band++]) {
        time += masses[band] * (fired + (counts[band] + 1) / 2);
      }
      times.push(time / unhit);
    }
    this.shotsToFind = Math.min(...times);
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, cell++) {
        this.regret[cell] = Math.min(times[rising(row, col)], times[falling(row, col)]) - this.shotsToFind;
      }
    }
  }

  /**
   * Each placement needs only one shot. Its cells contend for it by the square of what they already
   * hold, so after a few rounds the placements gather on a small set of cells that covers them all.
   */
  #holdContest({ ships: { free }, freeChance, density }: GroupBelief): void {
    const strength = this.#strength;
    const held = this.keptAtLast;
    held.set(density);
    for (let round = 0; round < CONTEST_ROUNDS; round++) {
      for (let cell = 0; cell < held.length; cell++) {
        strength[cell] = held[cell] * held[cell];
        held[cell] = 0;
      }
      for (let index = 0; index < free.length; index++) {
        const { cells } = free[index];
        let contenders = 1e-100;
        for (let step = 0; step < cells.length; step++) contenders += strength[cells[step]];
        const prize = freeChance[index] / contenders;
        for (let step = 0; step < cells.length; step++) held[cells[step]] += prize * strength[cells[step]];
      }
      if (round === 0) this.keptAtFirst.set(held);
    }
    for (let cell = 0; cell < held.length; cell++) {
      if (density[cell] === 0) continue;
      this.keptAtFirst[cell] /= density[cell];
      held[cell] /= density[cell];
    }
  }
}
