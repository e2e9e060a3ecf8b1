import type { IndexedPlacement } from "./placement-table.ts";
import type { Grid } from "./square.ts";

/** The cells of an area, grouped by which of their neighbours are also in the area. */
interface Outline {
  /** `lefts` are the cells with no neighbour on their left, and `tops` those with none above. */
  readonly lefts: readonly number[];
  readonly tops: readonly number[];
  /** The cells at the bottom right of a full 2x2 block. */
  readonly blocks: readonly number[];
}

const outlines = new WeakMap<readonly number[], Outline>();

function outlineOf({ cols }: Grid, area: readonly number[]): Outline {
  let outline = outlines.get(area);
  if (!outline) {
    const hasLeft = (cell: number): boolean => cell % cols > 0 && area.includes(cell - 1);
    const hasAbove = (cell: number): boolean => area.includes(cell - cols);
    outline = {
      lefts: area.filter((cell) => !hasLeft(cell)),
      tops: area.filter((cell) => !hasAbove(cell)),
      blocks: area.filter((cell) => hasLeft(cell) && hasAbove(cell) && hasLeft(cell - cols)),
    };
    outlines.set(area, outline);
  }
  return outline;
}

/**
 * Holds many weighted areas of the board, and quickly gives the total weight of those that overlap a
 * placement.
 *
 * Adding up weights cell by cell would count an area once for each cell that it shares. Euler's formula
 * corrects that: for any connected set of cells, cells - edges + 2x2 blocks = 1, where an edge joins two
 * neighbours. So each area counts once, unless bent ships overlap in two separate places.
 */
export class Footprint {
  readonly #covers: Float64Array;
  readonly #leftEdges: Float64Array;
  readonly #topEdges: Float64Array;
  readonly #blocks: Float64Array;

  constructor(readonly grid: Grid) {
    this.#covers = new Float64Array(grid.rows * grid.cols);
    this.#leftEdges = new Float64Array(grid.rows * grid.cols);
    this.#topEdges = new Float64Array(grid.rows * grid.cols);
    this.#blocks = new Float64Array(grid.rows * grid.cols);
  }

  clear(): void {
    this.#covers.fill(0);
    this.#leftEdges.fill(0);
    this.#topEdges.fill(0);
    this.#blocks.fill(0);
  }

  addShip({ first, last, stride, cells }: IndexedPlacement, weight: number): void {
    if (stride === 0) {
      this.addArea(cells, weight);
      return;
    }
    const covers = this.#covers;
    const isAcross = stride < this.grid.cols;
    const alongside = isAcross ? this.#topEdges : this.#leftEdges;
    for (let cell = first; cell <= last; cell += stride) {
      covers[cell] += weight;
      alongside[cell] += weight;
    }
    (isAcross ? this.#leftEdges : this.#topEdges)[first] += weight;
  }

  /** `area` is a cache key, so it must be one of a placement's own arrays, such as `cells` or `halo`. */
  addArea(area: readonly number[], weight: number): void {
    const { lefts, tops, blocks } = outlineOf(this.grid, area);
    for (let index = 0; index < blocks.length; index++) this.#blocks[blocks[index]] += weight;
    for (let index = 0; index < area.length; index++) this.#covers[area[index]] += weight;
    for (let index = 0; index < lefts.length; index++) this.#leftEdges[lefts[index]] += weight;
    for (let index = 0; index < tops.length; index++) this.#topEdges[tops[index]] += weight;
  }

  /** The total weight of the areas that overlap this placement. */
  meets(placement: IndexedPlacement): number {
    const { first, last, stride } = placement;
    if (stride === 0) return this.#meetsBent(placement);
    // A straight ship overlaps an area either at the ship's first cell, or at the edge where it enters the
    // area.
    const entered = stride < this.grid.cols ? this.#leftEdges : this.#topEdges;
    let weight = this.#covers[first];
    for (let cell = first + stride; cell <= last; cell += stride) weight += entered[cell];
    return weight;
  }

  #meetsBent({ cells }: IndexedPlacement): number {
    const { lefts, tops, blocks } = outlineOf(this.grid, cells);
    const [covers, leftEdges, topEdges] = [this.#covers, this.#leftEdges, this.#topEdges];
    // The same formula as for a straight ship, summed over all the cells and then corrected along the
    // outline.
    let weight = 0;
    for (const cell of cells) weight += leftEdges[cell] + topEdges[cell] - covers[cell];
    for (const cell of lefts) weight += covers[cell] - leftEdges[cell];
    for (const cell of tops) weight += covers[cell] - topEdges[cell];
    for (const cell of blocks) weight += this.#blocks[cell];
    return weight;
  }
}
