/** A fixed run of trials. Seeding by its number makes a result the same whoever runs which block. */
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
