import { cellOf, type Rules, TrackingGrid, type View } from "@flotilla/engine";
import { Random } from "@flotilla/random";

/** Scores this close differ only by rounding. */
const TIE = 1e-9;
const NO_CELLS: readonly number[] = [];
const anyCell = (): boolean => true;

/**
 * The cells still worth a shot, in a shuffled order. Taking the first suitable one is a uniform choice that
 * depends only on the seed and the view, so a resumed game goes on exactly as it would have.
 */
export class OpenCells {
  readonly trackingGrid: TrackingGrid;
  readonly #order: readonly number[];
  #firstUnknown = 0;
  #pending = NO_CELLS;

  constructor(rules: Rules, seed: string) {
    this.trackingGrid = new TrackingGrid(rules);
    this.#order = new Random(seed, "order").shuffled(this.trackingGrid.marks.map((_, cell) => cell));
  }

  update({ rules, shots, pending }: View): void {
    this.trackingGrid.update(shots);
    this.#pending = pending.length > 0 ? pending.map((square) => cellOf(rules, square)) : NO_CELLS;
  }

  has(cell: number): boolean {
    return (
      this.trackingGrid.marks[cell] === "unknown" &&
      (this.#pending === NO_CELLS || !this.#pending.includes(cell))
    );
  }

  find(suits: (cell: number) => boolean): number | undefined {
    const order = this.#order;
    while (
      this.#firstUnknown < order.length &&
      this.trackingGrid.marks[order[this.#firstUnknown]] !== "unknown"
    ) {
      this.#firstUnknown++;
    }
    for (let index = this.#firstUnknown; index < order.length; index++) {
      if (this.has(order[index]) && suits(order[index])) return order[index];
    }
    return undefined;
  }

  /** Any open cell. If a salvo has more shots than there are open cells, the rest go to known water. */
  any(): number {
    return this.find(anyCell) ?? this.#clearWater();
  }

  #clearWater(): number {
    return this.#order.find(
      (cell) => this.trackingGrid.marks[cell] === "clear" && !this.#pending.includes(cell),
    ) as number;
  }

  /** The open cells that tie for the highest score. */
  leaders(scores: ArrayLike<number>): number[] {
    let top = Number.NEGATIVE_INFINITY;
    for (let cell = 0; cell < scores.length; cell++)
      if (scores[cell] > top && this.has(cell)) top = scores[cell];
    const leaders: number[] = [];
    for (let cell = 0; cell < scores.length; cell++)
      if (scores[cell] >= top - TIE && this.has(cell)) leaders.push(cell);
    return leaders;
  }

  /** Breaks a tie between `cells`, by taking the one that comes first in the shuffled order. */
  firstOf(cells: readonly number[]): number {
    return cells.length === 1 ? cells[0] : (this.find((cell) => cells.includes(cell)) ?? this.any());
  }

  best(scores: ArrayLike<number>): number {
    return this.firstOf(this.leaders(scores));
  }
}
