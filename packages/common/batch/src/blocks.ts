/** A fixed range of trials. It is seeded by its index, so its result is the same on any thread or machine. */
export interface Block {
  readonly index: number;
  /** The number of its first trial. */
  readonly start: number;
  readonly size: number;
}

export function* blocksOf(trials: number, blockSize: number): Generator<Block> {
  for (let index = 0; index * blockSize < trials; index++) {
    const start = index * blockSize;
    yield { index, start, size: Math.min(blockSize, trials - start) };
  }
}
