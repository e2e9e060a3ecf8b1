import { type Grid, isOnGrid, type Square } from "./geometry/square.ts";
import { RuleError } from "./rule-error.ts";

/** The first number along the board, as people read and type it. Paper boards start at 1. */
export type ColumnBase = 0 | 1;

/** How people name the squares. It is no part of the rules: two players of one game may differ. */
export interface Labels {
  /** The first number, whichever side the numbers are on. By default 0. */
  readonly columnsFrom?: ColumnBase;
  /** Which side has the letters. By default the rows. */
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

/** The letter always comes first. */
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
