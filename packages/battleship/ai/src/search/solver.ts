import { Random } from "@flotilla/random";
import { ALMOST_ONE, type EndingTable, MISS, WORK_PER_POSITION } from "./ending-table.ts";

/**
 * Zobrist hashing: two random 32-bit words for each ending and each cell. A position's key is 53 bits of the
 * XOR over its endings and hits. The 40 bits of `tagOf` would collide over a proof's millions of positions.
 */
const tags: number[] = [];
const tagSource = new Random("tags");

export interface Solution {
  /** The expected number of further misses with perfect play. */
  readonly misses: number;
  /** The offered cells that achieve `misses`, in the order that they were offered. */
  readonly best: readonly number[];
}

/** Proves which shots lead to the fewest misses, by searching every way to finish the game. */
export class Solver {
  #work = 0;
  /**
   * The transposition table, which caches `#misses` by the position's key. A negative entry is a lower bound,
   * negated, for a position whose exact value isn't known.
   */
  readonly #known = new Map<number, number>();
  /** The hash of the hits made on the way to this position. */
  #hitsLow = 0;
  #hitsHigh = 0;
  /** Scratch space for summing the endings' weights by cell. It is all zeros between calls. */
  readonly #weightByCell: Float64Array;

  constructor(
    readonly table: EndingTable,
    readonly maxWork: number,
  ) {
    this.#weightByCell = new Float64Array(table.tried.length);
    while (tags.length < 2 * (table.tried.length + table.endings.length))
      tags.push(tagSource.below(2 ** 32) | 0);
  }

  /** Finds the best cells in `offered`, fastest if the likeliest come first. Gives up past `maxWork`. */
  solve(offered: readonly number[]): Solution | undefined {
    const all = [...this.table.endings.keys()];
    const total = this.table.weightOf(all);
    let least = Number.POSITIVE_INFINITY;
    const costs = offered.map((cell) => {
      const cost = this.#missesAfter(cell, all, least / ALMOST_ONE + total * (1 - ALMOST_ONE));
      least = Math.min(least, cost);
      return { cell, cost };
    });
    if (this.#work > this.maxWork) return undefined;
    const best = costs
      .filter(({ cost }) => cost <= least + (total * (1 - ALMOST_ONE)) / 2)
      .map(({ cell }) => cell);
    return { misses: best.length > 0 ? least / total : 0, best };
  }

  /** The untried cells that some ending has a ship on, likeliest first. */
  #rank(inPlay: readonly number[]): { cells: number[]; weights: number[]; total: number } {
    const weightByCell = this.#weightByCell;
    const { endings, tried } = this.table;
    const used: number[] = [];
    let total = 0;
    for (let next = 0; next < inPlay.length; next++) {
      const { cells, weight } = endings[inPlay[next]];
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index];
        if (tried[cell]) continue;
        if (weightByCell[cell] === 0) used.push(cell);
        weightByCell[cell] += weight;
      }
      total += weight;
    }
    this.#work += WORK_PER_POSITION + inPlay.length;
    const cells = used.sort((a, b) => weightByCell[b] - weightByCell[a] || a - b);
    const weights = cells.map((cell) => weightByCell[cell]);
    for (let index = 0; index < used.length; index++) weightByCell[used[index]] = 0;
    return { cells, weights, total };
  }

  #keyOf(inPlay: readonly number[]): number {
    let [low, high] = [this.#hitsLow, this.#hitsHigh];
    const first = this.table.tried.length;
    for (let next = 0; next < inPlay.length; next++) {
      low ^= tags[2 * (first + inPlay[next])];
      high ^= tags[2 * (first + inPlay[next]) + 1];
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  /**
   * The sum, over the endings in play, of the ending's weight times the misses still to come in it. `enough`
   * is a cutoff: if the true sum reaches it, the result may be any lower bound that also reaches it.
   */
  #misses(inPlay: readonly number[], enough: number): number {
    if (inPlay.length < 2 || this.#work > this.maxWork) return 0;
    const key = this.#keyOf(inPlay);
    const known = this.#known.get(key);
    if (known !== undefined && (known >= 0 || -known >= enough)) return Math.abs(known);

    const { cells, weights, total } = this.#rank(inPlay);
    if (cells.length === 0) return 0;
    const floor = Math.max(-(known ?? 0), missesLowerBound(weights, total));
    const free = cells.find(
      (cell, index) => weights[index] > total * ALMOST_ONE && this.table.isFreeToFire(cell, inPlay),
    );
    let best = enough;
    for (
      let index = 0;
      index < cells.length && best * ALMOST_ONE > floor && total - weights[index] < best;
      index++
    ) {
      best = Math.min(best, this.#missesAfter(free ?? cells[index], inPlay, best));
      if (free !== undefined) break;
    }
    const misses = Math.max(best, floor);
    if (best < enough) this.#known.set(key, misses);
    else if (misses > 0) this.#known.set(key, -misses);
    return misses;
  }

  #missesAfter(cell: number, inPlay: readonly number[], enough: number): number {
    const { table } = this;
    table.tried[cell] = 1;
    const parts = table.split(inPlay, cell);
    let misses = table.weightOf(parts[MISS]);
    this.#work += inPlay.length;

    const missesIn = (part: number, limit: number): number => {
      if (part > 0) this.#toggleHit(cell);
      const found = this.#misses(parts[part], limit);
      if (part > 0) this.#toggleHit(cell);
      return found;
    };
    // Start from a lower bound for every answer, so that a bad shot is cut off sooner.
    const floors = parts.map((_, part) => missesIn(part, 0));
    for (const floor of floors) misses += floor;
    for (let part = parts.length - 1; part >= 0 && misses < enough; part--) {
      const room = enough - misses + floors[part];
      const found = missesIn(part, room);
      misses =
        found >= room ? Math.max(enough, misses + found - floors[part]) : misses + found - floors[part];
    }
    table.tried[cell] = 0;
    return misses;
  }

  #toggleHit(cell: number): void {
    this.#hitsLow ^= tags[2 * cell];
    this.#hitsHigh ^= tags[2 * cell + 1];
  }
}

/**
 * A lower bound on the weighted misses before the first hit, given the cells' `weights`, greatest first. It
 * assumes the best case, in which no ending has a ship on more than one of the cells.
 */
function missesLowerBound(weights: readonly number[], total: number): number {
  let misses = 0;
  for (
    let index = 0, unfound = total - weights[0];
    unfound > 0 && ++index < weights.length;
    unfound -= weights[index]
  )
    misses += unfound;
  return misses;
}
