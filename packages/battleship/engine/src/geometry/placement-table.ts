import type { Orientation } from "./orientation.ts";
import { type Placement, placementAt, squaresOf } from "./placement.ts";
import type { ShipShape } from "./ship-shape.ts";
import { cellOf, cellsAround, type Grid, MAX_SIDE, type Square, squareOf } from "./square.ts";

/** A placement of one ship shape on one board, with its cells worked out in advance for inner loops. */
export interface IndexedPlacement extends Placement {
  readonly shape: ShipShape;
  readonly orientation: Orientation;
  /** Its index in `placementsOf`. */
  readonly index: number;
  /** In reading order. */
  readonly cells: readonly number[];
  /** The ship's own cells and all the cells that touch them, even at a corner. */
  readonly halo: readonly number[];
  readonly isOnEdge: boolean;
  /**
   * `first`, `last` and `stride` give a straight ship's cells as a range, which is faster to loop over than
   * an array. Other shapes have a stride of 0.
   */
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

interface PlacementTable {
  readonly all: readonly IndexedPlacement[];
  readonly byCell: readonly (readonly IndexedPlacement[])[];
}

/** Enough for every shape of one fleet. The limit bounds the cache in a long-running server. */
const CACHED_TABLES = 128;
const tables = new Map<number, PlacementTable>();

/** Shifts the squares, and returns the cells of those that are still on the board. */
function moved(squares: readonly Square[], { rows, cols }: Grid, down: number, right: number): number[] {
  const cells: number[] = [];
  for (let index = 0; index < squares.length; index++) {
    const row = squares[index].row + down;
    const col = squares[index].col + right;
    if (row >= 0 && row < rows && col >= 0 && col < cols) cells.push(row * cols + col);
  }
  return cells;
}

function listPlacements(grid: Grid, shape: ShipShape): IndexedPlacement[] {
  const placements: IndexedPlacement[] = [];
  // Each orientation's halo is worked out once, on a board with a margin, and then shifted to each position.
  const open = { rows: MAX_SIDE + 2, cols: MAX_SIDE + 2 };
  const halos = shape.orientations.map((orientation) =>
    cellsAround(open, squaresOf(placementAt({ row: 1, col: 1 }, orientation), shape.size)).map((cell) =>
      squareOf(open, cell),
    ),
  );
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      for (const orientation of shape.orientations) {
        const [below, beyond] = [grid.rows - row - orientation.height, grid.cols - col - orientation.width];
        if (below < 0 || beyond < 0) continue;
        const placement = placementAt({ row, col }, orientation);
        const squares = squaresOf(placement, shape.size);
        const cells = squares.map((square) => cellOf(grid, square));
        placements.push({
          row,
          col,
          direction: placement.direction,
          squares: placement.squares,
          shape,
          orientation,
          index: placements.length,
          cells,
          halo: moved(halos[shape.orientations.indexOf(orientation)], grid, row - 1, col - 1),
          isOnEdge: Math.min(row, col, below, beyond) === 0,
          first: cells[0],
          last: cells[shape.size - 1],
          stride: !shape.isStraight ? 0 : orientation.height === 1 ? 1 : grid.cols,
        });
      }
    }
  }
  return placements;
}

function tableOf(grid: Grid, shape: ShipShape): PlacementTable {
  const key = (shape.id * (MAX_SIDE + 1) + grid.rows) * (MAX_SIDE + 1) + grid.cols;
  let table = tables.get(key);
  if (!table) {
    const all = listPlacements(grid, shape);
    const byCell = Array.from({ length: grid.rows * grid.cols }, (): IndexedPlacement[] => []);
    for (const placement of all) for (const cell of placement.cells) byCell[cell].push(placement);
    if (tables.size >= CACHED_TABLES) tables.clear();
    table = { all, byCell };
    tables.set(key, table);
  }
  return table;
}

/** Every placement of this shape on an empty board. No two cover the same squares. */
export function placementsOf(grid: Grid, shape: ShipShape): readonly IndexedPlacement[] {
  return tableOf(grid, shape).all;
}

/** For each cell, the placements that cover it. */
export function placementsThrough(grid: Grid, shape: ShipShape): readonly (readonly IndexedPlacement[])[] {
  return tableOf(grid, shape).byCell;
}

/** The placement that covers exactly these cells, if the shape has one. */
export function findPlacement(
  grid: Grid,
  shape: ShipShape,
  cells: readonly number[],
): IndexedPlacement | undefined {
  if (cells.length !== shape.size) return undefined;
  return placementsThrough(grid, shape)[cells[0]]?.find((placement) =>
    placement.cells.every((cell) => cells.includes(cell)),
  );
}

/** The cells that no other ship may use while this one is here. */
export function zoneOf(
  { touching }: { readonly touching: boolean },
  placement: IndexedPlacement,
): readonly number[] {
  return touching ? placement.cells : placement.halo;
}

/** Copies the placements into a plain layout, so that callers can't change the cached ones. */
export function layoutOf(placements: readonly IndexedPlacement[]): Placement[] {
  return placements.map((placement) => placementAt(placement, placement.orientation));
}
