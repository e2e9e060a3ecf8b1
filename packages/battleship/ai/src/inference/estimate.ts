import type { IndexedPlacement } from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { type Candidates, hitsUnder } from "./candidates.ts";
import type { LayoutCount } from "./exact.ts";
import { LayoutTree } from "./layout-tree.ts";
import { Symmetry } from "./symmetry.ts";

/**
 * One ship covering several hits is far likelier than a separate ship for each hit. So the sampler multiplies
 * a placement's odds of being picked by this factor for each hit that it covers.
 */
const HIT_APPEAL = 8;
const Z_95 = 1.96;
/** `placeFreeShip` samples at least this many of a ship's placements, and more as the board fills. */
const FEWEST_LOOKED_AT = 8;
const WORK_PER_STEP = 15;

export interface LayoutEstimate extends LayoutCount {
  /** Half the width of the widest 95% interval for any cell's chance. */
  readonly margin: number;
}

/** Sums of the weights and squared weights of the walks that found a layout: in total, and for each cell. */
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
    for (const { placement } of placed) {
      for (const cell of placement.cells) {
        this.covering[cell] += weight;
        this.#coveringSquares[cell] += weight * weight;
      }
    }
  }

  /**
   * Half the width of the widest 95% interval for any cell. The observed variance is unreliable if a few
   * walks hold most of the weight, so Wilson's small-sample term is added, with the effective sample size.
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
 * Places a random ship on the first unexplained hit. Returns the step's importance weight, which is the
 * number of choices that the step represents, or 0 at a dead end.
 */
function explainHit(tree: LayoutTree, random: Random): number {
  const branches = tree.branches();
  if (branches.length === 0) return 0;
  const appeal = branches.map(({ placement }) => HIT_APPEAL ** hitsUnder(placement, tree.candidates));
  const choice = random.weighted(appeal);
  tree.place(branches[choice]);
  return (branches[choice].ways * appeal.reduce((sum, each) => sum + each, 0)) / appeal[choice];
}

/**
 * Places the next ship at random, and returns the step's importance weight. To save time it examines only
 * every nth placement from a random start, so each one that fits represents n placements.
 */
function placeFreeShip(tree: LayoutTree, random: Random): number {
  const group = tree.nextGroup;
  if (group < 0) return 0;
  const { free } = tree.candidates.groups[group];
  // The list cycles through an even number of orientations, so an odd stride samples all of them.
  const stride = Math.floor(free.length / (FEWEST_LOOKED_AT + 2 * tree.placed.length ** 2)) | 1;
  const fitting: IndexedPlacement[] = [];
  for (let index = random.below(stride); index < free.length; index += stride)
    if (tree.fits(free[index])) fitting.push(free[index]);
  tree.work += WORK_PER_STEP + free.length / stride;
  if (fitting.length > 0) tree.place({ group, placement: random.pick(fitting), ways: 1 });
  return fitting.length * stride;
}

/**
 * Estimates the counts without bias, by random walks down the tree of layouts (Knuth's estimator): a walk's
 * weight is the product of the numbers of choices along it. The count is 0 if no walk found a layout.
 */
export function estimateLayouts(candidates: Candidates, maxWork: number, random: Random): LayoutEstimate {
  const tree = new LayoutTree(candidates);
  const cover = new WeightedCover(candidates.hitIndex.length);
  // Weights are stored relative to the first one, since on the largest boards their squares would overflow.
  let unit = 0;
  let walks = 0;
  for (; tree.work <= maxWork; walks++) {
    let weight = candidates.pinnedWays;
    while (weight > 0 && !tree.hitsExplained) weight *= explainHit(tree, random);
    while (weight > 0 && tree.shipsLeft > 0) weight *= placeFreeShip(tree, random);
    if (weight > 0) {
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
