import type { Hull } from "./hull.ts";
import { type Placement, placementAt, squaresOf } from "./placement.ts";
import type { Pose } from "./shape.ts";
import { cellOf, cellsAround, type Grid, MAX_SIDE, type Square, squareOf } from "./square.ts";

/** A placement of a known hull on a known board, with its cells worked out for inner loops. */
export interface Slot {
  readonly placement: Placement;
  readonly hull: Hull;
  readonly pose: Pose;
  /** Its place in `slotsOf`. */
  readonly index: number;
  /** In reading order. */
  readonly cells: readonly number[];
  /** Its cells and all that touch them. */
  readonly halo: readonly number[];
  readonly isOnEdge: boolean;
  /** A straight ship's cells as a range, which is quicker than reading an array. Any other has a stride of 0. */
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

interface SlotTable {
  readonly all: readonly Slot[];
  readonly byCell: readonly (readonly Slot[])[];
}

/** Room for every hull of a fleet, however many boards a long-lived process meets. */
const CACHED_TABLES = 128;
const tables = new Map<number, SlotTable>();

/** The cells of those squares that are on the board once they are moved so far. */
function moved(squares: readonly Square[], { rows, cols }: Grid, down: number, right: number): number[] {
  const cells: number[] = [];
  for (let index = 0; index < squares.length; index++) {
    const row = squares[index].row + down;
    const col = squares[index].col + right;
    if (row >= 0 && row < rows && col >= 0 && col < cols) cells.push(row * cols + col);
  }
  return cells;
}

function listSlots(grid: Grid, hull: Hull): Slot[] {
  const slots: Slot[] = [];
  // A halo is worked out once for each pose, on a board with room all round it, and then only moved.
  const open = { rows: MAX_SIDE + 2, cols: MAX_SIDE + 2 };
  const halos = hull.poses.map((pose) =>
    cellsAround(open, squaresOf(placementAt({ row: 1, col: 1 }, pose), hull.size)).map((cell) =>
      squareOf(open, cell),
    ),
  );
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      for (const pose of hull.poses) {
        const [below, beyond] = [grid.rows - row - pose.height, grid.cols - col - pose.width];
        if (below < 0 || beyond < 0) continue;
        const placement = placementAt({ row, col }, pose);
        const squares = squaresOf(placement, hull.size);
        const cells = squares.map((square) => cellOf(grid, square));
        slots.push({
          placement,
          hull,
          pose,
          index: slots.length,
          cells,
          halo: moved(halos[hull.poses.indexOf(pose)], grid, row - 1, col - 1),
          isOnEdge: Math.min(row, col, below, beyond) === 0,
          first: cells[0],
          last: cells[hull.size - 1],
          stride: !hull.isStraight ? 0 : pose.height === 1 ? 1 : grid.cols,
        });
      }
    }
  }
  return slots;
}

function tableOf(grid: Grid, hull: Hull): SlotTable {
  const key = (hull.id * (MAX_SIDE + 1) + grid.rows) * (MAX_SIDE + 1) + grid.cols;
  let table = tables.get(key);
  if (!table) {
    const all = listSlots(grid, hull);
    const byCell = Array.from({ length: grid.rows * grid.cols }, (): Slot[] => []);
    for (const slot of all) for (const cell of slot.cells) byCell[cell].push(slot);
    if (tables.size >= CACHED_TABLES) tables.clear();
    table = { all, byCell };
    tables.set(key, table);
  }
  return table;
}

/** Every place for this hull on an empty board. Each distinct set of squares is one. */
export function slotsOf(grid: Grid, hull: Hull): readonly Slot[] {
  return tableOf(grid, hull).all;
}

/** For each cell, the slots that cover it. */
export function slotsThrough(grid: Grid, hull: Hull): readonly (readonly Slot[])[] {
  return tableOf(grid, hull).byCell;
}

/** The slot on just these cells, in any order, if the hull can lie so. */
export function slotOn(grid: Grid, hull: Hull, cells: readonly number[]): Slot | undefined {
  if (cells.length !== hull.size) return undefined;
  return slotsThrough(grid, hull)[cells[0]]?.find((slot) => slot.cells.every((cell) => cells.includes(cell)));
}

/** The cells on which a ship here lets no other lie. */
export function zoneOf({ touching }: { readonly touching: boolean }, slot: Slot): readonly number[] {
  return touching ? slot.cells : slot.halo;
}

/** A layout of its own, which shares nothing with the cached slots. */
export function layoutOf(slots: readonly Slot[]): Placement[] {
  return slots.map(({ placement, pose }) => placementAt(placement, pose));
}
