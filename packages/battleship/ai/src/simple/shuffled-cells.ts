import { cellOf, type Grid, type View } from "@flotilla/engine";
import { Random } from "@flotilla/random";

/**
 * The untried cells in a shuffled order, with nothing deduced from the answers. The
 * order depends on the seed alone, and is shuffled only as far as it is read.
 */
export class ShuffledCells {
  readonly #random: Random;
  readonly #order: number[];
  readonly #chosen: boolean[];
  /** `#order` is shuffled up to and including this index. */
  #top = -1;
  #shotsSeen = 0;

  constructor(
    readonly grid: Grid,
    seed: string,
  ) {
    const cells = grid.rows * grid.cols;
    this.#random = new Random(seed);
    this.#order = new Array(cells);
    this.#chosen = new Array(cells);
    for (let cell = 0; cell < cells; cell++) {
      this.#order[cell] = cell;
      this.#chosen[cell] = false;
    }
    this.#shuffleNext();
  }

  update({ shots, pending }: View): void {
    while (this.#shotsSeen < shots.length) this.#chosen[cellOf(this.grid, shots[this.#shotsSeen++])] = true;
    for (let index = 0; index < pending.length; index++)
      this.#chosen[cellOf(this.grid, pending[index])] = true;
  }

  has(cell: number): boolean {
    return !this.#chosen[cell];
  }

  /** The first untried cell. There must be one. */
  any(): number {
    while (this.#chosen[this.#order[this.#top]]) this.#shuffleNext();
    return this.#order[this.#top];
  }

  #shuffleNext(): void {
    const order = this.#order;
    const top = ++this.#top;
    const other = top + this.#random.below(order.length - top);
    const cell = order[other];
    order[other] = order[top];
    order[top] = cell;
  }
}
