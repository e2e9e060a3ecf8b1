import type { Rules, Slot } from "@flotilla/engine";
import type { Ending } from "./endgame-layouts.ts";
import { tagOf } from "./tags.ts";

const SURE = 1 - 1e-9;

/** Plays every possible layout to the end, to see which first shot leads to the fewest misses. */
export class Endgame {
  readonly #cellCount: number;
  readonly #tried: Uint8Array;
  /** `#shipAt[ending * cells + cell]` is 1 more than the index of the ending's ship there, or 0. */
  readonly #shipAt: Uint8Array;
  /** The misses for each set of endings, by the sum of its tags. */
  readonly #known = new Map<number, number>();
  /** Room to pile the endings' weights on their cells, and to list those cells. The pile is kept empty. */
  readonly #heap: Float64Array;
  readonly #used: Int16Array;

  constructor(
    readonly rules: Rules,
    readonly endings: readonly Ending[],
    /** For each cell, a factor on its chance when a playout picks its shot. */
    readonly favour: ArrayLike<number>,
  ) {
    this.#cellCount = rules.rows * rules.cols;
    this.#heap = new Float64Array(this.#cellCount);
    this.#used = new Int16Array(this.#cellCount);
    this.#tried = new Uint8Array(this.#cellCount).fill(1);
    this.#shipAt = new Uint8Array(endings.length * this.#cellCount);
    endings.forEach(({ ships, cells }, ending) => {
      for (const cell of cells) this.#tried[cell] = 0;
      ships.forEach((ship, index) => {
        for (const cell of ship.cells) this.#shipAt[ending * this.#cellCount + cell] = index + 1;
      });
    });
  }

  /** The cheapest of the given shots and the likeliest one. The earlier wins a tie. */
  choose(cells: readonly number[]): number {
    const all = [...this.endings.keys()];
    const likeliest = this.#likeliest(all);
    const useful = [...new Set([...cells.filter((cell) => !this.#tried[cell]), likeliest])];
    if (useful.length === 1) return likeliest;
    const costs = useful.map((cell) => this.#missesAfter(cell, all));
    const least = Math.min(...costs);
    return useful[costs.findIndex((cost) => cost * SURE <= least)];
  }

  /** The shot that a playout takes: a sure hit, or else the likeliest. It is -1 once the fleet is sunk. */
  #likeliest(inPlay: readonly number[]): number {
    const heap = this.#heap;
    const used = this.#used;
    let usedCount = 0;
    let total = 0;
    for (let next = 0; next < inPlay.length; next++) {
      const { cells, weight } = this.endings[inPlay[next]];
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index];
        if (heap[cell] === 0) used[usedCount++] = cell;
        heap[cell] += weight;
      }
      total += weight;
    }
    let best = -1;
    let top = 0;
    for (let next = 0; next < usedCount; next++) {
      const cell = used[next];
      const score = heap[cell] > total * SURE ? Number.MAX_VALUE : heap[cell] * this.favour[cell];
      heap[cell] = 0;
      if (this.#tried[cell] || score < top || (score === top && cell > best)) continue;
      best = cell;
      top = score;
    }
    return best;
  }

  /** The misses still to come, summed over the endings by their weights. */
  #misses(inPlay: readonly number[]): number {
    if (inPlay.length < 2) return 0;
    let key = 0;
    for (let next = 0; next < inPlay.length; next++) key += tagOf(inPlay[next]);
    let misses = this.#known.get(key);
    if (misses === undefined) {
      const cell = this.#likeliest(inPlay);
      misses = cell < 0 ? 0 : this.#missesAfter(cell, inPlay);
      this.#known.set(key, misses);
    }
    return misses;
  }

  #missesAfter(cell: number, inPlay: readonly number[]): number {
    this.#tried[cell] = 1;
    const missed: number[] = [];
    const hit: number[] = [];
    let sunkByLength: number[][] | undefined;
    let misses = 0;
    for (let next = 0; next < inPlay.length; next++) {
      const ending = inPlay[next];
      const ship = this.#shipAt[ending * this.#cellCount + cell] - 1;
      if (ship < 0) {
        missed.push(ending);
        misses += this.endings[ending].weight;
      } else if (this.#isReportedSunk(this.endings[ending].ships[ship])) {
        const { length } = this.endings[ending].ships[ship].cells;
        sunkByLength ??= [];
        sunkByLength[length] ??= [];
        sunkByLength[length].push(ending);
      } else hit.push(ending);
    }
    misses += this.#misses(missed) + this.#misses(hit);
    if (sunkByLength) for (const sunk of sunkByLength) if (sunk) misses += this.#misses(sunk);
    this.#tried[cell] = 0;
    return misses;
  }

  #isReportedSunk({ cells }: Slot): boolean {
    return this.rules.feedback !== "silent" && cells.every((cell) => this.#tried[cell]);
  }
}
