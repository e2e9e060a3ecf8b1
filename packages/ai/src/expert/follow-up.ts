import type { Grid } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";

/** What a first hit on each cell would lead to. A ship is cheaper to sink if its direction is easy to guess. */
export class FollowUp {
  /** For each cell, the chance that one unhit ship covers it and the cell to its right, or the one below. */
  readonly #withRight: Float64Array;
  readonly #withBelow: Float64Array;

  constructor(readonly grid: Grid) {
    this.#withRight = new Float64Array(grid.rows * grid.cols);
    this.#withBelow = new Float64Array(grid.rows * grid.cols);
  }

  update(groups: readonly GroupBelief[]): void {
    this.#withRight.fill(0);
    this.#withBelow.fill(0);
    for (const { ships, freeChance } of groups) {
      for (let index = 0; index < ships.free.length; index++) {
        const { first, last, stride } = ships.free[index];
        if (stride === 0) continue;
        const pairs = stride < this.grid.cols ? this.#withRight : this.#withBelow;
        const chance = freeChance[index];
        for (let cell = first; cell < last; cell += stride) pairs[cell] += chance;
      }
    }
  }

  /** The chance of a ship on this cell that goes on to its likelier side in the row, or in the column. */
  across(cell: number): number {
    return Math.max(this.#withRight[cell], cell > 0 ? this.#withRight[cell - 1] : 0);
  }

  down(cell: number): number {
    return Math.max(
      this.#withBelow[cell],
      cell >= this.grid.cols ? this.#withBelow[cell - this.grid.cols] : 0,
    );
  }

  /** The chance of a ship on this cell, counted once for each neighbour that it also covers. */
  allWays(cell: number): number {
    const left = cell > 0 ? this.#withRight[cell - 1] : 0;
    const above = cell >= this.grid.cols ? this.#withBelow[cell - this.grid.cols] : 0;
    return this.#withRight[cell] + this.#withBelow[cell] + left + above;
  }
}
