import { addUnder, type Transform, transformsOf } from "@flotilla/engine";
import type { Candidates } from "./candidates.ts";
import type { Branch } from "./layout-tree.ts";

/**
 * The rotations and reflections that leave a position unchanged. They save the most work on the empty board,
 * whose layouts are the slowest to count.
 */
export class Symmetry {
  /** The first is the identity. */
  readonly #transforms: readonly Transform[];

  constructor({ rules, groups, hits }: Candidates) {
    const [identity, ...others] = transformsOf(rules);
    if (hits.length > 0) {
      this.#transforms = [identity];
      return;
    }
    // With no hits to explain, the possible placements depend only on which cells a ship can still use. So it
    // is enough to compare how many placements cover each cell.
    const coverCounts = new Float64Array(identity.cells.length);
    for (const { free } of groups) for (const placement of free) addUnder(placement, coverCounts, 1);
    const keeps = ({ cells }: Transform): boolean =>
      cells.every((image, cell) => coverCounts[image] === coverCounts[cell]);
    this.#transforms = [identity, ...others.filter(keeps)];
  }

  get hasMirrors(): boolean {
    return this.#transforms.length > 1;
  }

  /** The mirror images of `cell` under the symmetries, including `cell` itself. */
  imagesOf(cell: number): number[] {
    return [...new Set(this.#transforms.map(({ cells }) => cells[cell]))];
  }

  /** Keeps one branch from each set of mirror images, weighted by the size of the set. */
  fold(branches: readonly Branch[]): readonly Branch[] {
    if (!this.hasMirrors) return branches;
    return branches.flatMap((branch) => {
      const images = this.#transforms.map((transform) => transform.imageOf(branch.placement));
      return images[0] === Math.min(...images) ? { ...branch, ways: branch.ways * new Set(images).size } : [];
    });
  }

  /** Undoes `fold` for counts by cell, by averaging each cell with its mirror images. */
  unfold(counts: Float64Array): Float64Array {
    const transforms = this.#transforms;
    return counts.map(
      (_, cell) => transforms.reduce((sum, { cells }) => sum + counts[cells[cell]], 0) / transforms.length,
    );
  }
}
