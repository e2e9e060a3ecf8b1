import type { Random } from "./random.ts";

/** Random bits in bulk, for loops where `Random` would cost more than the work: sfc32, seeded from it. */
export class WordStream {
  readonly #state: Int32Array;

  constructor(random: Random) {
    this.#state = Int32Array.from({ length: 4 }, () => random.below(2 ** 32));
  }

  fill(words: Int32Array): void {
    let a = this.#state[0];
    let b = this.#state[1];
    let c = this.#state[2];
    let counter = this.#state[3];
    for (let index = 0; index < words.length; index++) {
      const word = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      words[index] = word;
    }
    this.#state.set([a, b, c, counter]);
  }
}
