import type { Grid } from "@flotilla/engine";
import type { GroupBelief } from "../inference/belief.ts";

/** Cells are ranked into this many bands of density, which is cheaper than sorting them. */
const BANDS = 8;

/**
 * Every `length`th diagonal, rising or falling, meets each placement of a ship exactly once. So the
 * time to find the ship along such a lattice, likeliest cells first, follows from the densities alone.
 */
export class Lattices {
  /** For each cell, the numbers of the two lattices through it. */
  readonly #rising: number[] = [];
  readonly #falling: number[] = [];
  /** For each band of each lattice, its cells and their total density. */
  readonly #counts: Int32Array;
  readonly #masses: Float64Array;
  readonly #times: Float64Array;

  constructor(
    { rows, cols }: Grid,
    readonly length: number,
  ) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.#rising.push((row + col) % length);
        this.#falling.push(length + ((row + cols - col) % length));
      }
    }
    this.#counts = new Int32Array(2 * length * BANDS);
    this.#masses = new Float64Array(2 * length * BANDS);
    this.#times = new Float64Array(2 * length);
  }

  /** Returns the mean shots along the best lattice, and writes how many more the best through each cell takes. */
  rate({ density, unhit }: GroupBelief, peak: number, regret: Float64Array): number {
    const counts = this.#counts.fill(0);
    const masses = this.#masses.fill(0);
    const times = this.#times;
    for (let cell = 0; cell < density.length; cell++) {
      const mass = density[cell];
      if (mass === 0) continue;
      const band = ((1 - mass / peak) * (BANDS - 0.5)) | 0;
      const first = this.#rising[cell] * BANDS + band;
      const second = this.#falling[cell] * BANDS + band;
      counts[first]++;
      counts[second]++;
      masses[first] += mass;
      masses[second] += mass;
    }

    let best = Number.POSITIVE_INFINITY;
    for (let lattice = 0; lattice < times.length; lattice++) {
      let time = 0;
      for (let band = lattice * BANDS, fired = 0; band < (lattice + 1) * BANDS; fired += counts[band++]) {
        time += masses[band] * (fired + (counts[band] + 1) / 2);
      }
      times[lattice] = time / unhit;
      best = Math.min(best, times[lattice]);
    }
    for (let cell = 0; cell < density.length; cell++) {
      regret[cell] = Math.min(times[this.#rising[cell]], times[this.#falling[cell]]) - best;
    }
    return best;
  }
}
