import * as v from "valibot";

import { wholeNumber } from "../schema.ts";

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

/** `row` and `col` count from 0. Inner loops use a square's *cell* instead: `row * cols + col`. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** Rows or columns are named by the letters A to Z, hence the limit. */
export const MAX_SIDE = 26;

export const squareEntries = { row: wholeNumber(0, MAX_SIDE - 1), col: wholeNumber(0, MAX_SIDE - 1) };
export const squareSchema: v.GenericSchema<Square> = v.object(squareEntries);

export function cellOf(grid: Grid, square: Square): number {
  return square.row * grid.cols + square.col;
}

export function squareOf(grid: Grid, cell: number): Square {
  const row = Math.floor(cell / grid.cols);
  return { row, col: cell - row * grid.cols };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function isOnGrid(grid: Grid, { row, col }: Square): boolean {
  return (
    Number.isInteger(row) &&
    Number.isInteger(col) &&
    row >= 0 &&
    row < grid.rows &&
    col >= 0 &&
    col < grid.cols
  );
}

/** The squares that share an edge with this one, clockwise from the top. */
export function neighboursOf(grid: Grid, { row, col }: Square): Square[] {
  const neighbours: Square[] = [];
  if (row > 0) neighbours.push({ row: row - 1, col });
  if (col + 1 < grid.cols) neighbours.push({ row, col: col + 1 });
  if (row + 1 < grid.rows) neighbours.push({ row: row + 1, col });
  if (col > 0) neighbours.push({ row, col: col - 1 });
  return neighbours;
}

/** The cells of these squares and of every square that touches one, even at a corner, in reading order. */
export function cellsAround(grid: Grid, squares: readonly Square[]): number[] {
  const cells = new Set<number>();
  for (const square of squares) {
    for (let row = Math.max(0, square.row - 1); row <= Math.min(grid.rows - 1, square.row + 1); row++) {
      for (let col = Math.max(0, square.col - 1); col <= Math.min(grid.cols - 1, square.col + 1); col++)
        cells.add(row * grid.cols + col);
    }
  }
  return [...cells].sort((a, b) => a - b);
}
