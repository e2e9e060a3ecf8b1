import type { Grid } from "./geometry/square.ts";
import { letterOf } from "./labels.ts";

// Strips what people write around a board's squares: a title, brackets, and labels on any side.

const BRACKET = /[[\](){}]/;
/** Matches an assignment before a list in source code, such as the start of `board = [`. */
const ASSIGNMENT = /^[^[({]*=\s*(?:[\w.]+\s*)?(?=[[({])/;

const partsOf = (line: string): string[] => line.split(/[\s,;|│┃║]+/).filter(Boolean);

/** Whether the strings count up like row or column labels: from 0, from 1 or from A. */
export function areLabels(cells: readonly string[]): boolean {
  const namings = [String, (index: number) => String(index + 1), letterOf];
  return namings.some((name) => cells.every((cell, index) => cell === name(index)));
}

/**
 * Whether a line is a title. A row such as `ooSSSooo` looks like a word too, but has few distinct letters.
 */
function isTitle(line: string, { cols }: Grid): boolean {
  if (/^\s*"?SEP=/.test(line)) return true;
  const marks = partsOf(line).join("");
  const isRow =
    partsOf(line).length <= 2 &&
    marks.length >= cols &&
    marks.length <= cols + 2 &&
    2 * new Set(marks).size <= marks.length + 2;
  return /\p{L}{2}/u.test(line) && !isRow && !areLabels([...marks]) && !/\d\s+\p{L}{2}.*\d/u.test(line);
}

/** Turns a row with brackets, such as `[0, 1],` or `[ ][X]`, into a plain one. */
function withoutBrackets(line: string): string {
  if (!BRACKET.test(line)) return line;
  if (/[\])]\s*[[(]/.test(line)) return line.replace(/[[(]\s*[\])]/g, " . ").replace(/[[\]()]/g, " ");
  return line
    .replace(ASSIGNMENT, "")
    .replace(/[[\](){}'"]|[,;]\s*$/g, "")
    .replace(/^[\s,;]+$/, "");
}

/** Removes a bar between the row labels and the squares, and the matching line under the column labels. */
function withoutLabelBar(lines: readonly string[], { rows }: Grid): readonly string[] {
  const bar = /^(\s*(?:[A-Z]|\d+)?\s*)[|│┃║:]([^|│┃║]*)$/;
  if (lines.filter((line) => bar.exec(line)?.[1].trim()).length !== rows) return lines;
  return lines.map((line) => (/^[\s+=\u2500-\u257f-]+$/.test(line) ? "" : line.replace(bar, "$1 $2")));
}

function withoutLabelsBelow(lines: readonly string[], { rows, cols }: Grid): readonly string[] {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const parts = partsOf(lines[last] ?? "");
  const labels = parts.length === 1 ? [...parts[0]] : parts;
  if (last < rows || labels.length !== cols || cols < 2 || !areLabels(labels)) return lines;
  const isAboveToo = lines.some((line, at) => at < last && partsOf(line).join() === parts.join());
  // Column labels show where the columns are, so they are moved to the top unless they are there too.
  return isAboveToo ? lines.slice(0, last) : [lines[last], ...lines.slice(0, last)];
}

function withoutLabelsAfter(lines: readonly string[], { rows, cols }: Grid): readonly string[] {
  const label = /[\s,;|│┃║]+([A-Z]|\d+)\s*$/;
  const places = [...lines.keys()]
    .filter((at) => partsOf(lines[at]).join("").length > cols && label.test(lines[at]))
    .slice(-rows);
  const labels = places.map((at) => label.exec(lines[at])?.[1] ?? "");
  if (rows < 2 || places.length < rows || !areLabels(labels)) return lines;
  return lines.map((line, at) => (places.includes(at) ? line.replace(label, "") : line));
}

/**
 * Removes a title, brackets and labels. A title's lines become `undefined`, so that the others keep their
 * line numbers.
 */
export function withoutSurroundings(written: readonly string[], grid: Grid): (string | undefined)[] {
  const filled = written.filter((line) => line.trim() !== "").length;
  const listed =
    filled === 1 && /\]\s*,\s*\[/.test(written.join(""))
      ? written.join("").split(/(?<=\])\s*,\s*(?=\[)/)
      : written;
  const isBracketed = listed.filter((line) => BRACKET.test(line)).length >= grid.rows;
  const plain = isBracketed ? listed.map(withoutBrackets) : listed;
  const start = plain.findIndex((line) => partsOf(line).length > 0 && !isTitle(line, grid));
  const hasTitle =
    plain.slice(0, start).some((line) => isTitle(line, grid)) && plain.length - start >= grid.rows;
  const skipped = hasTitle ? plain.slice(0, start).findLastIndex((line) => isTitle(line, grid)) + 1 : 0;
  const board = withoutLabelsAfter(
    withoutLabelBar(withoutLabelsBelow(plain.slice(skipped), grid), grid),
    grid,
  );
  return [...Array(skipped).fill(undefined), ...board];
}
