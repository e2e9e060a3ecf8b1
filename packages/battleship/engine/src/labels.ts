import { type Grid, isOnGrid, type Square } from "./geometry/square.ts";
import { RuleError } from "./rule-error.ts";

/** Whether people number the columns (or rows) from 0 or from 1. Paper boards start at 1. */
export type ColumnBase = 0 | 1;

/** How people name the squares. Labels are not part of the rules, so each player may have their own. */
export interface Labels {
  /** The first numeric label, even if the numbers are on the rows. By default 0. */
  readonly columnsFrom?: ColumnBase;
  /** Whether the rows or the columns are labelled with letters. By default the rows. */
  readonly letters?: "rows" | "columns";
}

const FIRST_LETTER = "A".charCodeAt(0);

export function letterOf(index: number): string {
  return String.fromCharCode(FIRST_LETTER + index);
}

export function rowName(row: number, { letters, columnsFrom = 0 }: Labels = {}): string {
  return letters === "columns" ? String(row + columnsFrom) : letterOf(row);
}

export function columnName(col: number, { letters, columnsFrom = 0 }: Labels = {}): string {
  return letters === "columns" ? letterOf(col) : String(col + columnsFrom);
}

const labelsIn = (given: Labels | ColumnBase): Labels =>
  typeof given === "number" ? { columnsFrom: given } : given;

/** A name such as `B7`. The letter comes first, whether it labels the row or the column. */
export function squareName({ row, col }: Square, given: Labels | ColumnBase = {}): string {
  const { letters, columnsFrom = 0 } = labelsIn(given);
  return letters === "columns"
    ? `${letterOf(col)}${row + columnsFrom}`
    : `${letterOf(row)}${col + columnsFrom}`;
}

/** Reads `B7`, `b7` or `B 7`. */
export function parseSquare(text: string, grid: Grid, given: Labels | ColumnBase = {}): Square {
  const labels = labelsIn(given);
  const isByColumn = labels.letters === "columns";
  const range =
    `Rows are ${rowName(0, labels)} to ${rowName(grid.rows - 1, labels)} ` +
    `and columns are ${columnName(0, labels)} to ${columnName(grid.cols - 1, labels)}.`;
  const match = /^([a-z])[\s,-]*(\d{1,3})$/i.exec(text.trim());
  if (!match) {
    const parts = isByColumn ? "a column and a row" : "a row and a column";
    throw new RuleError(`A square is ${parts}, such as ${squareName({ row: 0, col: 0 }, labels)}. ${range}`);
  }
  const letter = match[1].toUpperCase().charCodeAt(0) - FIRST_LETTER;
  const number = Number(match[2]) - (labels.columnsFrom ?? 0);
  const square = isByColumn ? { row: number, col: letter } : { row: letter, col: number };
  if (!isOnGrid(grid, square))
    throw new RuleError(`${squareName(square, labels)} is off the board. ${range}`);
  return square;
}
