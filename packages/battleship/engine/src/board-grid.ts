import { withoutFrame } from "./board-frame.ts";
import { areLabels, withoutSurroundings } from "./board-surroundings.ts";
import type { Grid } from "./geometry/square.ts";
import { RuleError } from "./rule-error.ts";
import { type Rules, shipSquares } from "./rules.ts";

interface Line {
  readonly number: number;
  readonly text: string;
  readonly cells: readonly string[];
}

/** In characters. Even the largest board fits in this, written on one line as a list of lists. */
const LONGEST_LINE = 4000;
const SEPARATORS = [",", ";", "\t"];

function splitLine(line: string, separator: string | undefined): string[] {
  const cells = separator ? line.split(separator) : line.trim().split(/\s+/);
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .trim(),
  );
}

const isEmpty = (line: Line): boolean => line.cells.every((cell) => cell === "");

function isColumnHeader(line: Line, grid: Grid): boolean {
  const cells = line.cells.filter((cell) => cell !== "");
  const labels = cells.length === 1 ? [...cells[0]] : cells;
  return labels.length === grid.cols && areLabels(labels);
}

function hasRowLabels(lines: readonly Line[], grid: Grid, hasHeader: boolean): boolean {
  const isTooWide = ({ cells }: Line): boolean =>
    cells.join("").length > grid.cols || cells.length > grid.cols;
  // If water is drawn as spaces, a labelled row has too few marks for `isTooWide` to notice the label. A gap
  // of several spaces is the sign of such a board.
  const isSpacedOut = lines.length === grid.rows && lines.some(({ text }) => /\S {2,}\S/.test(text));
  return (
    (hasHeader || isSpacedOut || lines.every(isTooWide)) && areLabels(lines.map(({ cells }) => cells[0]))
  );
}

function readRow({ number, cells }: Line, grid: Grid, mayBeShort: boolean): string[] {
  const written = cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
  const marks = written.length === 1 ? [...written[0]] : written;
  const long = marks.find((mark) => [...mark].length > 1);
  if (long) {
    throw new RuleError(
      `Line ${number} has "${long.slice(0, 20)}" where a square should be one character. ` +
        "A board is a grid with o for water and S for ships, not a list of placements.",
    );
  }
  if (marks.length > grid.cols || (Math.max(marks.length, cells.length) < grid.cols && !mayBeShort)) {
    throw new RuleError(`Line ${number} has ${marks.length} squares, but the board is ${grid.cols} wide.`);
  }
  return Array.from({ length: grid.cols }, (_, col) => marks[col] ?? "");
}

/** When water is drawn as a space, a mark's column is known only from its position in the line. */
function cutByPlace(lines: readonly Line[], grid: Grid, header: Line | undefined, labelled: boolean): Line[] {
  const texts = lines.map(({ text }) =>
    labelled ? text.replace(/\S+/, (label) => " ".repeat(label.length)) : text,
  );
  const places = texts.flatMap((text) => [...text].flatMap((mark, place) => (mark.trim() ? [place] : [])));
  const isSpaced =
    texts.some((text) => text.length >= 2 * grid.cols - 1 || text.trimEnd().length > grid.cols) &&
    places.every((place) => place % 2 === places[0] % 2);
  const pitch = isSpaced ? 2 : 1;
  const margin = labelled ? Math.max(...lines.map(({ text }) => text.search(/\S(\s|$)/) + 1)) + 1 : 0;
  const start = header?.text.search(/\S/) ?? margin + (isSpaced ? (places[0] - margin) % 2 : 0);
  return lines.map((line, index) => {
    const marks = [...texts[index]];
    const isOffColumn = (place: number): boolean => place < start || (place - start) % pitch !== 0;
    if (marks.some((mark, place) => mark.trim() && isOffColumn(place)))
      throw new RuleError(
        `Line ${line.number} has a mark between the columns. Draw the water too, as with dots.`,
      );
    return { ...line, cells: marks.filter((_, place) => !isOffColumn(place)).map((mark) => mark.trim()) };
  });
}

/** Reads the text of a board as one mark for each cell, in upper case. A blank square is the empty string. */
export function readMarks(text: string, rules: Rules): string[] {
  const everything = text
    .replace(/^\ufeff/, "")
    .toUpperCase()
    .split(/\r\n|\r|\n/);
  const isHuge = everything.some((line) => line.length > LONGEST_LINE);
  const bare = isHuge ? everything : withoutSurroundings(everything, rules);
  const written = bare.filter((line) => line !== undefined);
  const firstNumber = 1 + bare.length - written.length;
  const unframed = withoutFrame(written, rules.rows);
  const texts = unframed ?? written.slice(0, written.at(-1) === "" ? -1 : undefined);
  // A tab that only indents or trails a line is white space, not a separator.
  const separator = SEPARATORS.find((mark) => texts.some((line) => line.trim().includes(mark)));
  const all = texts
    .map((line, index) => ({ number: firstNumber + index, text: line, cells: splitLine(line, separator) }))
    .filter((line) => (separator ? line.cells.length > 1 || !isEmpty(line) : !unframed || line.text !== ""));
  const first = all.find((line) => !isEmpty(line));
  const header = first && all.length > rules.rows && isColumnHeader(first, rules) ? first : undefined;
  const body = header ? all.slice(all.indexOf(header) + 1) : all;
  const filled = body.filter((line) => !isEmpty(line));
  const labelled = hasRowLabels(filled, rules, header !== undefined);
  const squaresOn = (line: Line): Line => (labelled ? { ...line, cells: line.cells.slice(1) } : line);

  // If water has a mark, a blank line is just spacing. If only ships are marked, it is a row of water.
  const marks = filled.reduce((sum, line) => sum + [...squaresOn(line).cells.join("")].length, 0);
  const isWaterBlank =
    marks > 0 && 2 * marks < shipSquares(rules) + rules.rows * rules.cols && marks <= 2 * shipSquares(rules);
  const keepsEmpty = isWaterBlank && !labelled;
  if (keepsEmpty && body.length > rules.rows && isEmpty(body[0]) && isEmpty(body[body.length - 1])) {
    throw new RuleError(
      `Found ${body.length} rows, with empty ones at both ends, but the board has ${rules.rows}. Remove the extra rows.`,
    );
  }
  const lines = keepsEmpty ? body.filter((line, index) => !isEmpty(line) || index < rules.rows) : filled;
  const isByPlace = isWaterBlank && !separator && !lines.some(({ text }) => /[A-Z]\d/.test(text));
  const rows = (isByPlace ? cutByPlace(lines, rules, header, labelled) : lines.map(squaresOn)).map((line) =>
    readRow(line, rules, isWaterBlank),
  );
  if (rows.length !== rules.rows) {
    throw new RuleError(`Found ${rows.length} rows of squares, but the board has ${rules.rows}.`);
  }
  return rows.flat();
}
