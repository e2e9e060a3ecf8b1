import { RuleError } from "./rule-error.ts";
import { type Grid, rowName } from "./square.ts";

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

const SEPARATORS = [",", ";", "\t"];
const WATER_MARKS = new Set(["O", ".", "_", "-", "~", "0"]);

function splitLine(line: string, separator: string | undefined): string[] {
  const cells = separator ? line.split(separator) : line.trim().split(/\s+/);
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .trim()
      .toUpperCase(),
  );
}

function readLines(text: string): Line[] {
  const lines = text.split(/\r\n|\r|\n/);
  // A tab that only indents or trails a line is white space, not a separator.
  const separator = SEPARATORS.find((mark) => lines.some((line) => line.trim().includes(mark)));
  return lines
    .map((line, index) => ({ number: index + 1, cells: splitLine(line, separator) }))
    .filter(({ cells }) => cells.length > 1 || cells[0] !== "");
}

const isEmpty = (line: Line): boolean => line.cells.every((cell) => cell === "");

/** The first cell is left out, since it may be the label of row O or row 0, unless it is the whole row. */
function showsWater({ cells }: Line): boolean {
  const marks = cells.length > 1 ? cells.slice(1).join("") : cells[0];
  return [...marks].some((mark) => WATER_MARKS.has(mark));
}

/** Whether these count up as labels do: from 0, from 1 or from A. */
function areLabels(cells: readonly string[]): boolean {
  const namings = [String, (index: number) => String(index + 1), rowName];
  return namings.some((name) => cells.every((cell, index) => cell === name(index)));
}

function isColumnHeader(line: Line, grid: Grid): boolean {
  const cells = line.cells.filter((cell) => cell !== "");
  const labels = cells.length === 1 ? [...cells[0]] : cells;
  return labels.length === grid.cols && areLabels(labels);
}

function withoutRowLabels(lines: readonly Line[], grid: Grid, hasHeader: boolean): readonly Line[] {
  const isTooWide = ({ cells }: Line): boolean =>
    cells.join("").length > grid.cols || cells.length > grid.cols;
  const labelled = (hasHeader || lines.every(isTooWide)) && areLabels(lines.map(({ cells }) => cells[0]));
  return labelled ? lines.map(({ number, cells }) => ({ number, cells: cells.slice(1) })) : lines;
}

function readRow({ number, cells }: Line, grid: Grid, emptyIsWater: boolean): string[] {
  const written = cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
  const marks = written.length === 1 && written[0].length > 1 ? [...written[0]] : written;
  const long = marks.find((mark) => [...mark].length > 1);
  if (long) {
    throw new RuleError(
      `Line ${number} has "${long.slice(0, 20)}" where a square should be one character. ` +
        "A board is a grid with o for water and S for ships, not a list of placements.",
    );
  }
  const isShort = Math.max(marks.length, cells.length) < grid.cols && !emptyIsWater;
  if (marks.length > grid.cols || isShort) {
    throw new RuleError(`Line ${number} has ${marks.length} squares, but the board is ${grid.cols} wide.`);
  }
  return Array.from({ length: grid.cols }, (_, col) =>
    WATER_MARKS.has(marks[col]) ? "" : (marks[col] ?? ""),
  );
}

/** Reads the text of a board as one mark for each cell, in upper case. Water is the empty string. */
export function readMarks(text: string, grid: Grid): string[] {
  const all = readLines(text);
  const headerAt = all.length > grid.rows ? all.findIndex((line) => !isEmpty(line)) : -1;
  const hasHeader = headerAt >= 0 && isColumnHeader(all[headerAt], grid);
  const body = hasHeader ? all.slice(headerAt + 1) : all;
  // Where water has a mark, an empty row is only spacing. Otherwise it is a row of water.
  const emptyIsWater = !body.some(showsWater);
  if (emptyIsWater && body.length > grid.rows && isEmpty(body[0]) && isEmpty(body[body.length - 1])) {
    throw new RuleError(
      `Found ${body.length} rows, with empty ones at both ends, but the board has ${grid.rows}. Remove the extra rows.`,
    );
  }
  const lines = body.filter((line, index) => !isEmpty(line) || (emptyIsWater && index < grid.rows));

  const rows = withoutRowLabels(lines, grid, hasHeader).map((line) => readRow(line, grid, emptyIsWater));
  if (rows.length !== grid.rows) {
    throw new RuleError(`Found ${rows.length} rows of squares, but the board has ${grid.rows}.`);
  }
  return rows.flat();
}
