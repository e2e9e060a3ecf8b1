/** Scores are mixed this many at a time, which fill one line of the processor's cache. */
const BLOCK = 8;

/** A weighted sum over some states, and how far it moves their scores. */
export interface Mixture {
  readonly states: Int32Array;
  readonly weights: Float64Array;
  readonly shift: number;
}

export function mixture(states: readonly number[], weights: readonly number[], shift = 0): Mixture {
  return { states: new Int32Array(states), weights: new Float64Array(weights), shift };
}

/** Exact answers spend their time here, so each of the block's sums has a variable of its own. */
function mixBlock({ states, weights }: Mixture, block: Float64Array, sums: Float64Array): void {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let sum4 = 0;
  let sum5 = 0;
  let sum6 = 0;
  let sum7 = 0;
  for (let index = 0; index < states.length; index++) {
    const at = Math.imul(states[index], BLOCK);
    const weight = weights[index];
    sum0 += weight * block[at];
    sum1 += weight * block[at | 1];
    sum2 += weight * block[at | 2];
    sum3 += weight * block[at | 3];
    sum4 += weight * block[at | 4];
    sum5 += weight * block[at | 5];
    sum6 += weight * block[at | 6];
    sum7 += weight * block[at | 7];
  }
  sums[0] = sum0;
  sums[1] = sum1;
  sums[2] = sum2;
  sums[3] = sum3;
  sums[4] = sum4;
  sums[5] = sum5;
  sums[6] = sum6;
  sums[7] = sum7;
}

/** A number for each state of the chain and each score, which is a count of one side's kills. */
export class ScoreTable {
  readonly #values: Float64Array;

  constructor(
    readonly states: number,
    readonly scores: number,
  ) {
    this.#values = new Float64Array(states * scores);
  }

  get(state: number, score: number): number {
    return this.#values[state * this.scores + score];
  }

  set(state: number, score: number, value: number): void {
    this.#values[state * this.scores + score] = value;
  }

  /** Replaces this table with a row for each mixture of the source's rows, over its scores `first` to `last`. */
  mix(source: ScoreTable, mixtures: readonly Mixture[], first: number, last: number): this {
    // One block of every state's scores, packed together, stays in the cache when the whole table would not.
    const block = new Float64Array(source.states * BLOCK);
    const sums = new Float64Array(BLOCK);
    this.#values.fill(0);
    for (let start = first; start <= last; start += BLOCK) {
      const count = Math.min(BLOCK, last + 1 - start);
      for (let state = 0; state < source.states; state++) {
        for (let step = 0; step < count; step++)
          block[state * BLOCK + step] = source.get(state, start + step);
      }
      for (let row = 0; row < mixtures.length; row++) {
        mixBlock(mixtures[row], block, sums);
        for (let step = 0; step < count; step++)
          this.set(row, start + step + mixtures[row].shift, sums[step]);
      }
    }
    return this;
  }
}
