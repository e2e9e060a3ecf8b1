import { addUnder, type Grid, weightUnder } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";
import { Lattices } from "./lattices.ts";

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
  #lattices: Lattices | undefined;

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
    if (this.#lattices?.length !== group.ships.hull.size)
      this.#lattices = new Lattices(this.grid, group.ships.hull.size);
    this.shotsToFind = this.#lattices.rate(group, this.peak, this.regret);
    this.#holdContest(group);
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
        addUnder(free[index], held, freeChance[index] / (1e-100 + weightUnder(free[index], strength)));
      }
      for (let cell = 0; cell < held.length; cell++) held[cell] *= strength[cell];
      if (round === 0) this.keptAtFirst.set(held);
    }
    for (let cell = 0; cell < held.length; cell++) {
      if (density[cell] === 0) continue;
      this.keptAtFirst[cell] /= density[cell];
      held[cell] /= density[cell];
    }
  }
}
