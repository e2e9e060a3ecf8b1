import { type Direction, type Placement, squaresOf } from "./layout.ts";
import { MAX_SIDE } from "./rules.ts";
import { cellOf, type Grid } from "./square.ts";

/** A placement of a ship of known length, with its cells worked out for inner loops. */
export interface Slot extends Placement {
  /** Its place in `slotsOf`. */
  readonly index: number;
  readonly cells: readonly number[];
  /** The same cells as a range, which the hottest loops step through without reading an array. */
  readonly first: number;
  readonly last: number;
  readonly stride: number;
  /** Its cells and all that touch them. */
  readonly halo: readonly number[];
}

interface SlotTable {
  readonly all: readonly Slot[];
  readonly byCell: readonly (readonly Slot[])[];
}

/** Room for every length on a board or two, however many boards a long-lived process meets. */
const CACHED_TABLES = 64;
const tables = new Map<number, SlotTable>();

function haloOf(grid: Grid, squares: ReturnType<typeof squaresOf>): number[] {
  const [first, last] = [squares[0], squares[squares.length - 1]];
  const halo: number[] = [];
  for (let row = Math.max(0, first.row - 1); row <= Math.min(grid.rows - 1, last.row + 1); row++) {
    for (let col = Math.max(0, first.col - 1); col <= Math.min(grid.cols - 1, last.col + 1); col++) {
      halo.push(cellOf(grid, { row, col }));
    }
  }
  return halo;
}

function listSlots(grid: Grid, length: number): Slot[] {
  const slots: Slot[] = [];
  const add = (row: number, col: number, direction: Direction): void => {
    const squares = squaresOf({ row, col, direction }, length);
    const cells = squares.map((square) => cellOf(grid, square));
    slots.push({
      row,
      col,
      direction,
      index: slots.length,
      cells,
      first: cells[0],
      last: cells[length - 1],
      stride: direction === "across" ? 1 : grid.cols,
      halo: haloOf(grid, squares),
    });
  };
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      if (col + length <= grid.cols) add(row, col, "across");
      if (length > 1 && row + length <= grid.rows) add(row, col, "down");
    }
  }
  return slots;
}

function tableOf(grid: Grid, length: number): SlotTable {
  const key = (grid.rows * (MAX_SIDE + 1) + grid.cols) * (MAX_SIDE + 1) + length;
  let table = tables.get(key);
  if (!table) {
    const all = listSlots(grid, length);
    const byCell = Array.from({ length: grid.rows * grid.cols }, (): Slot[] => []);
    for (const slot of all) for (const cell of slot.cells) byCell[cell].push(slot);
    if (tables.size >= CACHED_TABLES) tables.clear();
    table = { all, byCell };
    tables.set(key, table);
  }
  return table;
}

/** Every place on an empty board for a ship of this length. A 1-ship has one for each square. */
export function slotsOf(grid: Grid, length: number): readonly Slot[] {
  return tableOf(grid, length).all;
}

/** For each cell, the slots that cover it. */
export function slotsThrough(grid: Grid, length: number): readonly (readonly Slot[])[] {
  return tableOf(grid, length).byCell;
}

export function placementOf({ row, col, direction }: Placement): Placement {
  return { row, col, direction };
}

/** A ship is on an edge when the board cuts its halo short. */
export function isOnEdge({ cells, halo }: Slot): boolean {
  return halo.length < 3 * (cells.length + 2);
}
