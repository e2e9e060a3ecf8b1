import type { Random } from "@flotilla/random";
import { type Candidates, hitsUnder } from "./candidates.ts";
import type { LayoutCount } from "./exact.ts";
import { LayoutTree } from "./layout-tree.ts";
import { Symmetry } from "./symmetry.ts";

/** A ship that explains several hits is far likelier than a ship for each, so walks favour it by this much a hit. */
const HIT_APPEAL = 8;
const Z_95 = 1.96;

export interface LayoutEstimate extends LayoutCount {
  /** Half the width of a 95% interval for the least sure cell's chance. */
  readonly margin: number;
}

/** Sums over the walks that found a layout: of their weights and of their squares, in all and on each cell. */
class WeightedCover {
  total = 0;
  #squares = 0;
  readonly covering: Float64Array;
  readonly #coveringSquares: Float64Array;

  constructor(cells: number) {
    this.covering = new Float64Array(cells);
    this.#coveringSquares = new Float64Array(cells);
  }

  add({ placed }: LayoutTree, weight: number): void {
    this.total += weight;
    this.#squares += weight * weight;
    for (const { slot } of placed) {
      for (const cell of slot.cells) {
        this.covering[cell] += weight;
        this.#coveringSquares[cell] += weight * weight;
      }
    }
  }

  /**
   * The widest of the ratio estimates' intervals. A few heavy walks can outweigh the rest, and then the
   * spread seen says little, so Wilson's allowance for a small sample is added, on the walks' effective number.
   */
  get margin(): number {
    const variances = this.covering.map((sum, cell) => {
      const [chance, inside] = [sum / this.total, this.#coveringSquares[cell]];
      return (inside * (1 - chance) ** 2 + (this.#squares - inside) * chance ** 2) / this.total ** 2;
    });
    const effectiveWalks = this.total ** 2 / this.#squares;
    return Math.min(1, Z_95 * Math.sqrt(Math.max(0, ...variances)) + Z_95 ** 2 / effectiveWalks);
  }
}

/**
 * An unbiased estimate of the counts, from random walks down the tree of layouts: each walk stands
 * for as many layouts as the product of the choices that it had. It is 0 if no walk found a layout.
 */
export function estimateLayouts(candidates: Candidates, maxWork: number, random: Random): LayoutEstimate {
  const tree = new LayoutTree(candidates);
  const cover = new WeightedCover(candidates.hitIndex.length);
  // Weights are kept as shares of the first, since the largest games' would overflow when squared.
  let unit = 0;
  let walks = 0;
  for (; tree.work <= maxWork; walks++) {
    let weight = 1;
    for (let branches = tree.branches(); branches.length > 0; branches = tree.branches()) {
      const appeal = branches.map(({ slot }) => HIT_APPEAL ** hitsUnder(slot, candidates));
      const choice = random.weighted(appeal);
      weight *= (branches[choice].ways * appeal.reduce((sum, each) => sum + each, 0)) / appeal[choice];
      tree.place(branches[choice]);
    }
    if (tree.shipsLeft === 0 && tree.hitsExplained) {
      unit ||= weight;
      cover.add(tree, weight / unit);
    }
    while (tree.placed.length > 0) tree.undo();
    tree.work++;
  }
  return {
    layouts: (cover.total / walks) * unit,
    covering: new Symmetry(candidates).unfold(cover.covering).map((sum) => (sum / walks) * unit),
    margin: cover.margin,
  };
}
