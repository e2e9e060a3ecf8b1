import type { Grid, Slot } from "@flotilla/engine";
import type { Candidates } from "./candidates.ts";
import type { Branch } from "./layout-tree.ts";

/** Where a reflection or rotation of the board takes each cell. */
type Motion = readonly number[];

function motionsOf({ rows, cols }: Grid): Motion[] {
  const motion = (move: (row: number, col: number) => number): Motion =>
    Array.from({ length: rows * cols }, (_, cell) => move(Math.floor(cell / cols), cell % cols));
  const flips = [
    motion((row, col) => row * cols + col),
    motion((row, col) => row * cols + (cols - 1 - col)),
    motion((row, col) => (rows - 1 - row) * cols + col),
    motion((row, col) => (rows - 1 - row) * cols + (cols - 1 - col)),
  ];
  if (rows !== cols) return flips;
  return [...flips, ...flips.map((flip) => motion((row, col) => flip[col * cols + row]))];
}

/** Names a moved placement by its two ends. */
function imageOf({ first, last }: Slot, motion: Motion): number {
  return Math.min(motion[first], motion[last]) * motion.length + Math.max(motion[first], motion[last]);
}

/** The motions that leave a position as it is. The costliest position to count, the empty board, has them all. */
export class Symmetry {
  /** The first moves nothing. */
  readonly #motions: readonly Motion[];

  constructor({ rules, groups, hits }: Candidates) {
    const [still, ...others] = motionsOf(rules);
    // A placement's ends also give its length, so one set serves every group.
    const slots = groups.flatMap(({ free }) => free);
    const places = new Set(slots.map((slot) => imageOf(slot, still)));
    const keepsPlacements = (motion: Motion): boolean =>
      hits.length === 0 && slots.every((slot) => places.has(imageOf(slot, motion)));
    this.#motions = [still, ...others.filter(keepsPlacements)];
  }

  /** Keeps one of the first ship's branches for each set of mirror images, weighted to stand for them all. */
  fold(branches: readonly Branch[]): Branch[] {
    return branches.flatMap((branch) => {
      const images = this.#motions.map((motion) => imageOf(branch.slot, motion));
      return images[0] === Math.min(...images) ? { ...branch, ways: branch.ways * new Set(images).size } : [];
    });
  }

  /** Turns each cell's count over folded branches into its count over them all. */
  unfold(counts: Float64Array): Float64Array {
    const motions = this.#motions;
    return counts.map(
      (_, cell) => motions.reduce((sum, motion) => sum + counts[motion[cell]], 0) / motions.length,
    );
  }
}
