import type { Rules } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import type { Ending } from "./endgame-layouts.ts";

const MISS = 0;
const HIT = 1;
/** A sinking is this plus the ship's length. */
const SUNK = 2;

const SURE = 1 - 1e-9;

/** Plays every possible layout to the end, to see which first shot leads to the fewest misses. */
export class Endgame {
  readonly #cellCount: number;
  readonly #tried: Uint8Array;
  /** `#shipAt[ending * cells + cell]` is 1 more than the index of the ending's ship there, or 0. */
  readonly #shipAt: Uint8Array;
  /** A set of endings is known by the sum of its members' tags. */
  readonly #tags: number[];
  readonly #known = new Map<number, number>();
  /** The untried cells that any ending uses. */
  readonly #live: number[];
  /** The weight on each cell of the endings last looked at. */
  readonly #heap: Float64Array;

  constructor(
    readonly rules: Rules,
    readonly endings: readonly Ending[],
    /** For each cell, a factor on its chance when a playout picks its shot. */
    readonly favour: ArrayLike<number>,
  ) {
    this.#cellCount = rules.rows * rules.cols;
    this.#heap = new Float64Array(this.#cellCount);
    this.#tried = new Uint8Array(this.#cellCount).fill(1);
    this.#shipAt = new Uint8Array(endings.length * this.#cellCount);
    endings.forEach(({ ships, cells }, ending) => {
      for (const cell of cells) this.#tried[cell] = 0;
      ships.forEach((ship, index) => {
        for (const cell of ship.cells) this.#shipAt[ending * this.#cellCount + cell] = index + 1;
      });
    });
    this.#live = [...this.#tried.keys()].filter((cell) => !this.#tried[cell]);
    const random = new Random("tags");
    this.#tags = endings.map(() => random.fraction() + random.fraction() / 256);
  }

  /** The cheapest of the given shots and the likeliest one. The earlier wins a tie. */
  choose(cells: readonly number[]): number {
    const all = [...this.endings.keys()];
    const likeliest = this.#likeliest(all);
    const useful = [...new Set([...cells.filter((cell) => this.#heap[cell] > 0), likeliest])];
    const costs = useful.map((cell) => this.#missesAfter(cell, all));
    const least = Math.min(...costs);
    return useful[costs.findIndex((cost) => cost * SURE <= least)];
  }

  /** The shot that a playout takes: a sure hit, or else the likeliest. It is -1 once the fleet is sunk. */
  #likeliest(inPlay: readonly number[]): number {
    const heap = this.#heap;
    for (const cell of this.#live) heap[cell] = 0;
    let total = 0;
    for (const ending of inPlay) {
      const { cells, weight } = this.endings[ending];
      for (let index = 0; index < cells.length; index++) heap[cells[index]] += weight;
      total += weight;
    }
    let best = -1;
    let top = 0;
    for (const cell of this.#live) {
      if (this.#tried[cell]) continue;
      if (heap[cell] > total * SURE) return cell;
      if (heap[cell] * this.favour[cell] <= top) continue;
      best = cell;
      top = heap[cell] * this.favour[cell];
    }
    return best;
  }

  /** The misses still to come, summed over the endings by their weights. */
  #misses(inPlay: readonly number[]): number {
    if (inPlay.length < 2) return 0;
    let key = 0;
    for (const ending of inPlay) key += this.#tags[ending];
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
    const byAnswer: number[][] = [[], []];
    let misses = 0;
    for (const ending of inPlay) {
      const answer = this.#answer(ending, cell);
      if (answer === MISS) misses += this.endings[ending].weight;
      byAnswer[answer] ??= [];
      byAnswer[answer].push(ending);
    }
    for (const alike of byAnswer) if (alike) misses += this.#misses(alike);
    this.#tried[cell] = 0;
    return misses;
  }

  #answer(ending: number, cell: number): number {
    const ship = this.#shipAt[ending * this.#cellCount + cell];
    if (ship === 0) return MISS;
    if (this.rules.feedback === "silent") return HIT;
    const { cells } = this.endings[ending].ships[ship - 1];
    return cells.every((part) => this.#tried[part]) ? SUNK + cells.length : HIT;
  }
}
