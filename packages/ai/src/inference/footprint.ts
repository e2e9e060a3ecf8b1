import type { Grid, Slot } from "@flotilla/engine";

/**
 * A weighted heap of rectangles, which tells in a few steps how much of it a placement would touch.
 * A straight ship meets a rectangle in one unbroken run, so each rectangle can be counted just once:
 * at the ship's first cell, or where the ship enters it.
 */
export class Footprint {
  readonly #covers: Float64Array;
  readonly #leftEdges: Float64Array;
  readonly #topEdges: Float64Array;

  constructor(readonly grid: Grid) {
    this.#covers = new Float64Array(grid.rows * grid.cols);
    this.#leftEdges = new Float64Array(grid.rows * grid.cols);
    this.#topEdges = new Float64Array(grid.rows * grid.cols);
  }

  clear(): void {
    this.#covers.fill(0);
    this.#leftEdges.fill(0);
    this.#topEdges.fill(0);
  }

  addShip({ first, last, stride, direction }: Slot, weight: number): void {
    const covers = this.#covers;
    const alongside = direction === "across" ? this.#topEdges : this.#leftEdges;
    for (let cell = first; cell <= last; cell += stride) {
      covers[cell] += weight;
      alongside[cell] += weight;
    }
    (direction === "across" ? this.#leftEdges : this.#topEdges)[first] += weight;
  }

  addHalo({ halo }: Slot, weight: number): void {
    const { cols } = this.grid;
    for (const cell of halo) {
      this.#covers[cell] += weight;
      if (cell % cols === halo[0] % cols) this.#leftEdges[cell] += weight;
      if (Math.floor(cell / cols) === Math.floor(halo[0] / cols)) this.#topEdges[cell] += weight;
    }
  }

  /** The total weight of the rectangles that the placement meets. */
  meets({ first, last, stride, direction }: Slot): number {
    const entered = direction === "across" ? this.#leftEdges : this.#topEdges;
    let weight = this.#covers[first];
    for (let cell = first + stride; cell <= last; cell += stride) weight += entered[cell];
    return weight;
  }
}
