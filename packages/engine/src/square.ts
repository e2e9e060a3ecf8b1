import * as v from "valibot";
import { RuleError } from "./rule-error.ts";
import { wholeNumber } from "./schema.ts";

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

/** Both count from 0. Inner loops use a square's *cell* instead: `row * cols + col`. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** The number of the first column, as people read and type it. Paper boards start at 1. */
export type ColumnBase = 0 | 1;

const FIRST_ROW_LETTER = "A".charCodeAt(0);

export const squareEntries = { row: wholeNumber(0, 25), col: wholeNumber(0, 25) };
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

export function rowName(row: number): string {
  return String.fromCharCode(FIRST_ROW_LETTER + row);
}

export function squareName({ row, col }: Square, base: ColumnBase = 0): string {
  return `${rowName(row)}${col + base}`;
}

/** Reads `B7`, `b7` or `B 7`. */
export function parseSquare(text: string, grid: Grid, base: ColumnBase = 0): Square {
  const range = `Rows are A to ${rowName(grid.rows - 1)} and columns are ${base} to ${grid.cols - 1 + base}.`;
  const match = /^([a-z])[\s,-]*(\d{1,3})$/i.exec(text.trim());
  if (!match) throw new RuleError(`A square is a row and a column, such as A${base}. ${range}`);
  const square = {
    row: match[1].toUpperCase().charCodeAt(0) - FIRST_ROW_LETTER,
    col: Number(match[2]) - base,
  };
  if (!isOnGrid(grid, square)) throw new RuleError(`${squareName(square, base)} is off the board. ${range}`);
  return square;
}
