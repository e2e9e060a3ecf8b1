import { findPlacement, type IndexedPlacement } from "./placement-table.ts";
import type { Grid } from "./square.ts";

/** A reflection or rotation that maps the board onto itself. */
export class Transform {
  /** `cells[c]` is where cell `c` lands. */
  readonly cells: readonly number[];
  readonly #images = new WeakMap<IndexedPlacement, number>();

  constructor(
    readonly grid: Grid,
    move: (row: number, col: number) => number,
  ) {
    const { rows, cols } = grid;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => move(Math.floor(cell / cols), cell % cols));
  }

  /**
   * The index of the placement that `placement` maps to. One always exists, since ships may turn and flip.
   */
  imageOf(placement: IndexedPlacement): number {
    let image = this.#images.get(placement);
    if (image === undefined) {
      image = (
        findPlacement(
          this.grid,
          placement.shape,
          placement.cells.map((cell) => this.cells[cell]),
        ) as IndexedPlacement
      ).index;
      this.#images.set(placement, image);
    }
    return image;
  }
}

const known = new WeakMap<Grid, readonly Transform[]>();

/** The four symmetries of a board, or the eight of a square one. The first is the identity. */
export function transformsOf(grid: Grid): readonly Transform[] {
  const { rows, cols } = grid;
  let transforms = known.get(grid);
  if (!transforms) {
    const flips = [
      new Transform(grid, (row, col) => row * cols + col),
      new Transform(grid, (row, col) => row * cols + (cols - 1 - col)),
      new Transform(grid, (row, col) => (rows - 1 - row) * cols + col),
      new Transform(grid, (row, col) => (rows - 1 - row) * cols + (cols - 1 - col)),
    ];
    const turns =
      rows === cols
        ? flips.map((flip) => new Transform(grid, (row, col) => flip.cells[col * cols + row]))
        : [];
    transforms = [...flips, ...turns];
    known.set(grid, transforms);
  }
  return transforms;
}
