import { cellOf, columnName, type Grid, isOnGrid, type Labels, rowName, type Square } from "@flotilla/engine";
import { hottestOf, type SquareMark } from "@flotilla/session";
import { heatDigits, heatStyle, MARK_STYLES, type Styles, style } from "../text/board.ts";
import type { Panel, Size } from "./screen.ts";

export const PANEL_GAP = 6;
/** The size of a square in characters. `LARGE_CELL` is used if the window has room. */
const CELL = { width: 3, height: 1 };
const LARGE_CELL = { width: 5, height: 2 };
export const MOVES_WIDTH = 24;
const HEAD_LINES = 2;
/** `LARGE_CELL` is used only if the board leaves this many rows of the window free. */
const ROWS_TO_SPARE = 14;
const MARGIN = 2;
const LEAST_PANEL_WIDTH = 26;

/** Every mark has a shape of its own, so that none depends on colour. */
const GLYPHS: Readonly<Record<SquareMark, string>> = {
  unknown: "·",
  clear: " ",
  miss: "o",
  ship: "■",
  hit: "X",
  sunk: "#",
};
export const GLYPH_LEGEND = "X hit  # sunk  o miss";

/** Highlights squares with a character on each side. `glyph`, if given, replaces the square's own. */
export interface Highlight {
  readonly squares: readonly Square[];
  readonly brackets: "[]" | "()" | "><" | "  ";
  readonly glyph?: string;
  readonly style: Styles;
}

export interface GridPicture {
  readonly title: string;
  readonly marks: readonly SquareMark[];
  /** Each cell's probability of holding a ship. It is shown only on untried squares. */
  readonly chances?: readonly number[];
  /** Later highlights are drawn over earlier ones. */
  readonly highlights?: readonly Highlight[];
  readonly footer?: string;
  readonly takesClicks?: boolean;
}

interface Run {
  readonly look: Styles;
  text: string;
}

function panelWidth({ cols }: Grid, cell = CELL): number {
  return Math.max(LEAST_PANEL_WIDTH, MARGIN + cell.width * cols);
}

/** Whether two boards fit with a list of moves beside them. */
export function fitsMoves(grid: Grid, { columns }: Size, cell = CELL): boolean {
  return 2 * (panelWidth(grid, cell) + PANEL_GAP) + MOVES_WIDTH <= columns;
}

export function fitsTwo(grid: Grid, { columns }: Size): boolean {
  return 2 * panelWidth(grid) + PANEL_GAP <= columns;
}

export function gridPanel(
  grid: Grid,
  labels: Labels,
  size: Size,
  { title, marks, chances, highlights = [], footer = "", takesClicks }: GridPicture,
): Panel {
  const isLarge =
    fitsMoves(grid, size, LARGE_CELL) && LARGE_CELL.height * grid.rows + ROWS_TO_SPARE <= size.rows;
  const cellSize = isLarge ? LARGE_CELL : CELL;
  const pad = " ".repeat((cellSize.width - CELL.width) / 2);
  const hottest = chances ? hottestOf(marks, chances) : 0;
  const cells = marks.map(
    (mark, cell): Run =>
      chances && mark === "unknown"
        ? { look: heatStyle(chances[cell], hottest), text: `${heatDigits(chances[cell]).padStart(2)} ` }
        : { look: MARK_STYLES[mark], text: ` ${GLYPHS[mark]} ` },
  );
  const glyphs = marks.map((mark) => GLYPHS[mark]);
  for (const { squares, brackets, glyph, style: look } of highlights) {
    for (const cell of squares.map((square) => cellOf(grid, square))) {
      glyphs[cell] = glyph ?? glyphs[cell];
      cells[cell] = { look, text: brackets[0] + glyphs[cell] + brackets[1] };
    }
  }
  const heads = Array.from(
    { length: grid.cols },
    (_, col) => `${pad}${columnName(col, labels).padStart(2)} ${pad}`,
  ).join("");
  const rows = Array.from({ length: grid.rows }, (_, row) => {
    const squares = cells
      .slice(row * grid.cols, (row + 1) * grid.cols)
      .map(({ look, text }) => pad + style(look, text) + pad);
    return [
      ...Array<string>(cellSize.height - 1).fill(""),
      rowName(row, labels).padEnd(MARGIN) + squares.join(""),
    ];
  }).flat();
  return {
    width: panelWidth(grid, cellSize),
    squareAt(column, line) {
      const square = {
        row: Math.floor((line - HEAD_LINES) / cellSize.height),
        col: Math.floor((column - MARGIN) / cellSize.width),
      };
      return takesClicks && isOnGrid(grid, square) ? square : undefined;
    },
    lines: [style("bold", title), " ".repeat(MARGIN) + heads, ...rows, footer],
  };
}
