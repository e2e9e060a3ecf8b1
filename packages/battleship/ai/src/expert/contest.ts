import { cellOf, type Grid } from "@flotilla/engine";
import { Kernel } from "@flotilla/wasm";
import kernels from "../../dist/kernels.json" with { type: "json" };
import type { GroupBelief } from "../inference/belief.ts";

type ContestKernel = Record<"HELD" | "CHANCES" | "OFFSETS", { readonly value: number }> & {
  holdRound(cells: number, orientations: number, size: number): void;
};

const MEMORY_BYTES = 2 ** 17;

/**
 * Finds a small set of cells such that firing at them all must find an unhit ship: an approximate hitting
 * set.
 *
 * One hit is enough to find a placement, so the placement's cells compete for its probability. Each round
 * divides that probability among the cells, in proportion to the square of each cell's total from the round
 * before. After a few rounds a few cells hold nearly all the probability, and those are the ones to search.
 */
class Contest {
  readonly #kernel = new Kernel<ContestKernel>(kernels.contest);
  readonly #memory = this.#kernel.reserve(MEMORY_BYTES);
  readonly #held = new Float64Array(this.#memory, this.#kernel.exports.HELD.value);
  readonly #chances = new Float64Array(this.#memory, this.#kernel.exports.CHANCES.value);
  readonly #offsets = new Int32Array(this.#memory, this.#kernel.exports.OFFSETS.value);

  hold(grid: Grid, group: GroupBelief, rounds: readonly number[], results: readonly Float64Array[]): void {
    const { ships, freeChance, density } = group;
    const { orientations, size } = ships.shape;
    const evenCells = density.length + (density.length % 2);
    const chances = this.#chances.fill(0, 0, orientations.length * evenCells);
    let next = 0;
    for (const { squares } of orientations)
      for (const square of squares) this.#offsets[next++] = cellOf(grid, square);
    for (let index = 0; index < ships.free.length; index++) {
      const placement = ships.free[index];
      const orientation = orientations.indexOf(placement.orientation);
      chances[orientation * evenCells + placement.cells[0] - this.#offsets[orientation * size]] =
        freeChance[index];
    }
    const held = this.#held.subarray(0, density.length);
    held.set(density);
    let round = 0;
    for (const [stage, result] of results.entries()) {
      for (; round < rounds[stage]; round++)
        this.#kernel.exports.holdRound(evenCells, orientations.length, size);
      result.set(held);
    }
  }
}

let contest: Contest | undefined;

/** Fills `results[i]` with the probability that each cell holds after `rounds[i]` rounds. */
export const holdContest: Contest["hold"] = (...terms) => {
  contest ??= new Contest();
  contest.hold(...terms);
};
