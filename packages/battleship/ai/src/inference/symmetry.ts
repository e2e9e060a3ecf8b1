import { addUnder, type Transform, transformsOf } from "@flotilla/engine";
import type { Candidates } from "./candidates.ts";
import type { Branch } from "./layout-tree.ts";

/** The transforms that leave a position as it is. The costliest position to count, the empty board, has them all. */
export class Symmetry {
  /** The first moves nothing. */
  readonly #transforms: readonly Transform[];

  constructor({ rules, groups, hits }: Candidates) {
    const [still, ...others] = transformsOf(rules);
    if (hits.length > 0) {
      this.#transforms = [still];
      return;
    }
    // With no hit to explain, a ship may lie wherever all its cells are open, so only those cells need comparing.
    const heap = new Float64Array(still.cells.length);
    for (const { free } of groups) for (const placement of free) addUnder(placement, heap, 1);
    const keeps = ({ cells }: Transform): boolean => cells.every((image, cell) => heap[image] === heap[cell]);
    this.#transforms = [still, ...others.filter(keeps)];
  }

  get hasMirrors(): boolean {
    return this.#transforms.length > 1;
  }

  /** The cells that are just like this one, itself included. */
  imagesOf(cell: number): number[] {
    return [...new Set(this.#transforms.map(({ cells }) => cells[cell]))];
  }

  /** Keeps one of the first ship's branches for each set of mirror images, weighted to stand for them all. */
  fold(branches: readonly Branch[]): readonly Branch[] {
    if (!this.hasMirrors) return branches;
    return branches.flatMap((branch) => {
      const images = this.#transforms.map((transform) => transform.imageOf(branch.placement));
      return images[0] === Math.min(...images) ? { ...branch, ways: branch.ways * new Set(images).size } : [];
    });
  }

  /** Mutex each cell's count over folded branches into its count over them all. */
  unfold(counts: Float64Array): Float64Array {
    const transforms = this.#transforms;
    return counts.map(
      (_, cell) => transforms.reduce((sum, { cells }) => sum + counts[cells[cell]], 0) / transforms.length,
    );
  }
}
