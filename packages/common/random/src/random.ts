/// <reference path="./seedrandom-alea.d.ts" />
// The package's main entry would also load its other generators and Node's crypto.
import alea from "seedrandom/lib/alea.js";

const WORDS = 2 ** 32;

/** The seed of a named stream. Streams with different names are independent of one another. */
export function streamSeed(seed: string, ...names: readonly (string | number)[]): string {
  return `${seed}/${names.join("/")}`;
}

/** A repeatable source of random choices. */
export class Random {
  readonly #next: () => number;

  constructor(seed: string, ...names: readonly (string | number)[]) {
    this.#next = alea(streamSeed(seed, ...names));
  }

  /** Uniform in [0, 1), in steps of 2^-32. */
  fraction(): number {
    return this.#next();
  }

  coin(): boolean {
    return this.#next() < 0.5;
  }

  /** A whole number from 0 to `bound` - 1, exactly uniform for any bound from 1 to 2^32. */
  below(bound: number): number {
    if (!(bound >= 1 && bound <= WORDS)) throw new RangeError(`Cannot choose among ${bound} things.`);
    const share = Math.floor(WORDS / bound);
    let choice: number;
    // Values past the last whole multiple of `bound` would bias the result, so they are drawn again.
    do choice = Math.floor((this.#next() * WORDS) / share);
    while (choice >= bound);
    return choice;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An index, chosen in proportion to its weight. */
  weighted(weights: readonly number[]): number {
    let rest = this.#next() * weights.reduce((sum, weight) => sum + weight, 0);
    for (let index = 0; index < weights.length - 1; index++) {
      rest -= weights[index];
      if (rest < 0) return index;
    }
    return weights.length - 1;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const moved = order[last];
      order[last] = order[other];
      order[other] = moved;
    }
    return order;
  }
}
