import { addUnder, type Grid, weightUnder } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";

const CONTEST_ROUNDS = 4;

/** How well each cell fits into a whole search for one unhit ship, and not just the next shot. */
export class SearchPlan {
  /** The ship's greatest density on any cell. */
  peak = 0;
  /** About how many shots the search takes: the cells that the contest leaves, each by what it holds. */
  length = 0;
  /** For each cell, the share of its placements that it keeps after one round of the contest, and after all. */
  readonly keptAtFirst: Float64Array;
  readonly keptAtLast: Float64Array;
  readonly #strength: Float64Array;

  constructor({ rows, cols }: Grid) {
    this.keptAtFirst = new Float64Array(rows * cols);
    this.keptAtLast = new Float64Array(rows * cols);
    this.#strength = new Float64Array(rows * cols);
  }

  update(group: GroupBelief | undefined): void {
    this.peak = 0;
    this.length = 0;
    if (group) this.#holdContest(group);
    else for (const kept of [this.keptAtFirst, this.keptAtLast]) kept.fill(0);
  }

  /**
   * Each placement needs only one shot. Its cells contend for it by the square of what they already
   * hold, so after a few rounds the placements gather on a small set of cells that covers them all.
   */
  #holdContest({ ships: { free }, freeChance, density, unhit }: GroupBelief): void {
    const strength = this.#strength;
    const held = this.keptAtLast;
    held.set(density);
    for (let round = 0; round < CONTEST_ROUNDS; round++) {
      for (let cell = 0; cell < held.length; cell++) {
        strength[cell] = held[cell] * held[cell];
        held[cell] = 0;
      }
      for (let index = 0; index < free.length; index++)
        addUnder(free[index], held, freeChance[index] / (1e-100 + weightUnder(free[index], strength)));
      for (let cell = 0; cell < held.length; cell++) held[cell] *= strength[cell];
      if (round === 0) this.keptAtFirst.set(held);
    }
    let squares = 0;
    for (let cell = 0; cell < held.length; cell++) {
      if (density[cell] === 0) continue;
      this.peak = Math.max(this.peak, density[cell]);
      squares += held[cell] * held[cell];
      this.keptAtFirst[cell] /= density[cell];
      held[cell] /= density[cell];
    }
    this.length = (unhit * unhit) / squares;
  }
}
