import { styleFor } from "@flotilla/command";
import { columnName, type Grid, type Labels, type Orientation, rowName } from "@flotilla/engine";
import { hottestOf, type ShipStatus, type SquareMark, wholePercent } from "@flotilla/session";

export const style = styleFor(process.stdout);

export type Styles = Parameters<typeof style>[0];

export const MARK_STYLES: Readonly<Record<SquareMark, Styles>> = {
  unknown: "blue",
  clear: "gray",
  miss: "cyan",
  ship: "bold",
  hit: ["bold", "yellow"],
  sunk: "red",
};

const LETTERS: Readonly<Record<SquareMark, string>> = {
  unknown: ".",
  clear: "-",
  miss: "M",
  ship: "S",
  hit: "H",
  sunk: "#",
};
export const LEGEND = "S ship, H hit, # sunk, M miss, . untried";

/** From the least likely square to the likeliest. The digits give the same information without colour. */
const HEAT_STYLES: readonly Styles[] = ["gray", "blue", "cyan", "green", "yellow", ["bold", "red"]];

export function heatStyle(chance: number, hottest: number): Styles {
  return HEAT_STYLES[Math.ceil(Math.min(1, chance / (hottest || 1)) * (HEAT_STYLES.length - 1))];
}

/** A whole percentage in at most two characters, with `!!` for 100%. */
export function heatDigits(chance: number): string {
  const percent = wholePercent(chance);
  return percent === 100 ? "!!" : String(percent);
}

/** The ships afloat, and a # for each one sunk. */
export function afloatLine(ships: readonly ShipStatus[], unnamedSinkings?: number): string {
  const label = ships.some(({ sunk }) => sunk === undefined) ? "Fleet" : "Afloat";
  const marks = ships.map(({ mark, sunk }) => (sunk ? style("red", "#") : mark)).join(" ");
  return `${label}: ${marks}${unnamedSinkings ? ` (${unnamedSinkings} sunk)` : ""}`;
}

/** Lines of a labelled grid. `draw` pads each cell to the width that it is given. */
export function drawGrid(
  { rows, cols }: Grid,
  labels: Labels,
  draw: (cell: number, width: number) => string,
  leastWidth = 2,
): string[] {
  const columns = Array.from({ length: cols }, (_, col) => columnName(col, labels));
  const width = Math.max(leastWidth, columns[cols - 1].length + 1);
  const margin = rowName(rows - 1, labels).length;
  return [
    " ".repeat(margin) + columns.map((name) => name.padStart(width)).join(""),
    ...Array.from(
      { length: rows },
      (_, row) =>
        rowName(row, labels).padStart(margin) +
        columns.map((_, col) => draw(row * cols + col, width)).join(""),
    ),
  ];
}

function drawMark(mark: SquareMark, width: number): string {
  return style(MARK_STYLES[mark], LETTERS[mark].padStart(width));
}

export function drawMarks(grid: Grid, marks: readonly SquareMark[], labels: Labels): string[] {
  return drawGrid(grid, labels, (cell, width) => drawMark(marks[cell], width));
}

/** Draws a ship in one orientation, with a line for each row. */
export function drawOrientation({ drawing }: Orientation, mark: string): string[] {
  return drawing
    .split("/")
    .map((row) => row.replace(/./g, (square) => (square === "x" ? mark : " ".repeat(mark.length))));
}

/** Draws a board that shows each untried square's chance of holding a ship, in percent. */
export function drawHeat(
  grid: Grid,
  marks: readonly SquareMark[],
  chances: readonly number[],
  labels: Labels,
): string[] {
  const hottest = hottestOf(marks, chances);
  const draw = (cell: number, width: number): string =>
    marks[cell] === "unknown"
      ? style(heatStyle(chances[cell], hottest), heatDigits(chances[cell]).padStart(width))
      : drawMark(marks[cell], width);
  return drawGrid(grid, labels, draw, 3);
}
