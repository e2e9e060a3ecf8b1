import { type Slot, slotOn } from "./slots.ts";
import type { Grid } from "./square.ts";

/** A reflection or rotation that maps the board onto itself. */
export class Motion {
  /** Where it takes each cell. */
  readonly cells: readonly number[];
  readonly #images = new WeakMap<Slot, number>();

  constructor(
    readonly grid: Grid,
    move: (row: number, col: number) => number,
  ) {
    const { rows, cols } = grid;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => move(Math.floor(cell / cols), cell % cols));
  }

  /** The index of the slot to which it takes this one. Ships may be turned and mirrored, so there always is one. */
  imageOf(slot: Slot): number {
    let image = this.#images.get(slot);
    if (image === undefined) {
      image = (
        slotOn(
          this.grid,
          slot.hull,
          slot.cells.map((cell) => this.cells[cell]),
        ) as Slot
      ).index;
      this.#images.set(slot, image);
    }
    return image;
  }
}

const known = new WeakMap<Grid, readonly Motion[]>();

/** The board's four, or a square one's eight. The first moves nothing. */
export function motionsOf(grid: Grid): readonly Motion[] {
  const { rows, cols } = grid;
  let motions = known.get(grid);
  if (!motions) {
    const flips = [
      new Motion(grid, (row, col) => row * cols + col),
      new Motion(grid, (row, col) => row * cols + (cols - 1 - col)),
      new Motion(grid, (row, col) => (rows - 1 - row) * cols + col),
      new Motion(grid, (row, col) => (rows - 1 - row) * cols + (cols - 1 - col)),
    ];
    const turns =
      rows === cols ? flips.map((flip) => new Motion(grid, (row, col) => flip.cells[col * cols + row])) : [];
    motions = [...flips, ...turns];
    known.set(grid, motions);
  }
  return motions;
}
