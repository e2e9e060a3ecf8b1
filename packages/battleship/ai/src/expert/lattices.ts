import type { Grid } from "@flotilla/engine";

/** A lattice that costs this many shots more than the cheapest is rated half as good. */
const HALF_AS_GOOD = 2;

export const LATTICE_FEATURES = ["quickerLattice", "slowerLattice", "smallerLattice", "largerLattice"];

/**
 * A lattice is every nth diagonal of the board. A straight ship of n squares always crosses it exactly once,
 * so firing at a whole lattice is sure to find the ship.
 */
export class Lattices {
  /**
   * The minimum over all lattices of the search's rough length in shots (`leastLength`), and of the number of
   * cells that could hold the ship (`leastCells`).
   */
  leastLength = 0;
  leastCells = 0;
  #spacing = 0;
  /** One entry for each lattice of rising diagonals, and then one for each lattice of falling ones. */
  #lengths: number[] = [];
  #cells: number[] = [];

  constructor(readonly grid: Grid) {}

  /**
   * `density` is each cell's chance of holding one of `unhit` ships. `spacing` is the ship's length, or 0 if
   * it is bent or has only one square.
   */
  update(spacing: number, density: Float64Array, unhit: number): void {
    const { rows, cols } = this.grid;
    this.#spacing = spacing;
    this.leastLength = this.leastCells = 0;
    if (spacing === 0) return;
    const squares = new Array<number>(2 * spacing).fill(0);
    const cells = new Array<number>(2 * spacing).fill(0);
    for (let row = 0, cell = 0; row < rows; row++) {
      let rising = row % spacing;
      let falling = (rows - row) % spacing;
      for (let col = 0; col < cols; col++, cell++) {
        const chance = density[cell];
        if (chance > 0) {
          squares[rising] += chance * chance;
          squares[spacing + falling] += chance * chance;
          cells[rising]++;
          cells[spacing + falling]++;
        }
        if (++rising === spacing) rising = 0;
        if (++falling === spacing) falling = 0;
      }
    }
    this.#lengths = squares.map((sum) => (unhit * unhit) / sum);
    this.#cells = cells;
    this.leastLength = Math.min(...this.#lengths);
    this.leastCells = Math.min(...cells);
  }

  /** Writes ratings of the two lattices through a square. The better comes first, so mirror images match. */
  describe(row: number, col: number, into: Float32Array, start: number): void {
    const spacing = this.#spacing;
    if (spacing === 0) {
      for (let next = start; next < start + LATTICE_FEATURES.length; next++) into[next] = 0;
      return;
    }
    const rising = (row + col) % spacing;
    const falling = spacing + ((this.grid.rows - row + col) % spacing);
    const lengths = this.#lengths;
    const cells = this.#cells;
    into[start] = rating(Math.min(lengths[rising], lengths[falling]) - this.leastLength);
    into[start + 1] = rating(Math.max(lengths[rising], lengths[falling]) - this.leastLength);
    into[start + 2] = rating(Math.min(cells[rising], cells[falling]) - this.leastCells);
    into[start + 3] = rating(Math.max(cells[rising], cells[falling]) - this.leastCells);
  }
}

const rating = (extraShots: number): number => HALF_AS_GOOD / (HALF_AS_GOOD + extraShots);
