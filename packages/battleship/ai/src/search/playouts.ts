import { ALMOST_ONE, type EndingTable, MISS, WORK_PER_POSITION } from "./ending-table.ts";
import { tagOf } from "./tags.ts";

/**
 * Compares shots by playing the game to the end after each shot, against every ending. The later shots always
 * go to the likeliest cell, which is far cheaper than trying every cell as `Solver` does.
 */
export class Playouts {
  #work = 0;
  /** Caches `#misses` by the set of endings alone. That is enough, as sure hits are always fired first. */
  readonly #known = new Map<number, number>();
  /** Scratch space for summing the endings' weights by cell. It is all zeros between calls. */
  readonly #weightByCell: Float64Array;
  readonly #used: Int16Array;

  constructor(
    readonly table: EndingTable,
    /** For each cell, a factor by which its chance is multiplied when the likeliest cell is picked. */
    readonly favour: ArrayLike<number>,
    readonly maxWork: number,
  ) {
    this.#weightByCell = new Float64Array(table.tried.length);
    this.#used = new Int16Array(table.tried.length);
  }

  /**
   * Picks the cell in `offered` with the fewest expected misses, or the first such cell in a tie. Returns
   * `undefined` if the work passes `maxWork`, or if no offered cell can be a hit.
   */
  choose(offered: readonly number[]): { cell: number; misses: number } | undefined {
    const { endings, tried } = this.table;
    const all = [...endings.keys()];
    const useful = offered.filter((cell) => !tried[cell]);
    const costs = useful.map((cell) => this.#missesAfter(cell, all));
    if (this.#work > this.maxWork || useful.length === 0) return undefined;
    const least = Math.min(...costs);
    const total = endings.reduce((sum, { weight }) => sum + weight, 0);
    return { cell: useful[costs.findIndex((cost) => cost * ALMOST_ONE <= least)], misses: least / total };
  }

  /** A cell that is sure to be a hit, or else the likeliest cell. Returns -1 once the fleet is sunk. */
  #likeliest(inPlay: readonly number[]): number {
    const [weightByCell, used] = [this.#weightByCell, this.#used];
    const { endings, tried } = this.table;
    let usedCount = 0;
    let total = 0;
    for (let next = 0; next < inPlay.length; next++) {
      const { cells, weight } = endings[inPlay[next]];
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index];
        if (weightByCell[cell] === 0) used[usedCount++] = cell;
        weightByCell[cell] += weight;
      }
      total += weight;
    }
    let best = -1;
    let top = 0;
    for (let next = 0; next < usedCount; next++) {
      const cell = used[next];
      const score =
        weightByCell[cell] > total * ALMOST_ONE ? Number.MAX_VALUE : weightByCell[cell] * this.favour[cell];
      weightByCell[cell] = 0;
      if (tried[cell] || score <= top) continue;
      best = cell;
      top = score;
    }
    return best;
  }

  /** The sum, over the endings in play, of the ending's weight times the misses still to come in it. */
  #misses(inPlay: readonly number[]): number {
    if (inPlay.length < 2 || this.#work > this.maxWork) return 0;
    let key = 0;
    for (let next = 0; next < inPlay.length; next++) key += tagOf(inPlay[next]);
    let misses = this.#known.get(key);
    if (misses === undefined) {
      this.#work += WORK_PER_POSITION + 2 * inPlay.length;
      const cell = this.#likeliest(inPlay);
      misses = cell < 0 ? 0 : this.#missesAfter(cell, inPlay);
      this.#known.set(key, misses);
    }
    return misses;
  }

  #missesAfter(cell: number, inPlay: readonly number[]): number {
    const { table } = this;
    table.tried[cell] = 1;
    const parts = table.split(inPlay, cell);
    let misses = table.weightOf(parts[MISS]);
    for (let part = 0; part < parts.length; part++) misses += this.#misses(parts[part]);
    table.tried[cell] = 0;
    return misses;
  }
}
