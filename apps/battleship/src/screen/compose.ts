import type { Square } from "@flotilla/engine";
import cliTruncate from "cli-truncate";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { style } from "../text/board.ts";
import { PANEL_GAP } from "./grid.ts";
import type { Frame, Panel, Size } from "./screen.ts";

/** The rows needed besides the panels: the title, a gap, the least room for messages, and the keys. */
export const OTHER_ROWS = 6;
const LEAST_COLUMNS = 40;
const USUAL_WIDTH = 80;
/** Limits the message area, so that the list of keys stays near the boards in a tall window. */
const MOST_MESSAGE_ROWS = 8;
const HEADER_ROWS = 2;
const KEY_GAP = "   ";

const padded = (text: string, width: number): string =>
  text + " ".repeat(Math.max(0, width - stringWidth(text)));
const wrapped = (text: string, columns: number): string[] =>
  wrapAnsi(text, columns, { hard: true }).split("\n");

/** cli-truncate 5 overshoots by one column when the cut falls inside a wide character. */
function truncate(text: string, width: number): string {
  const cut = cliTruncate(text, width);
  return stringWidth(cut) > width ? cliTruncate(text, width - 1) : cut;
}

function neededSize({ panels }: Frame): Size {
  return {
    columns: Math.max(
      LEAST_COLUMNS,
      panels.reduce((sum, { width }) => sum + width + PANEL_GAP, -PANEL_GAP),
    ),
    rows: Math.max(...panels.map(({ lines }) => lines.length)) + OTHER_ROWS,
  };
}

export function fits(frame: Frame, { columns, rows }: Size): boolean {
  const needed = neededSize(frame);
  return columns >= needed.columns && rows >= needed.rows;
}

function header({ title, status = "" }: Frame, width: number): string {
  const left = truncate(`${style(["bold", "cyan"], "BATTLESHIP")}  ${title}`, width);
  const room = width - stringWidth(status);
  return stringWidth(left) + 2 <= room ? padded(left, room) + status : left;
}

function sideBySide(panels: readonly Panel[]): string[] {
  const cell = ({ width, lines }: Panel, row: number): string =>
    padded(truncate(lines[row] ?? "", width), width);
  return Array.from({ length: Math.max(...panels.map(({ lines }) => lines.length)) }, (_, row) =>
    panels
      .map((panel) => cell(panel, row))
      .join(" ".repeat(PANEL_GAP))
      .trimEnd(),
  );
}

/** Wraps the list of keys, never between a key and its description. */
function keyLines({ keys }: Frame, columns: number): string[] {
  const lines: string[] = [];
  for (const entry of keys.map(([key, action]) => `${style("bold", key)} ${action}`)) {
    const joined = lines.length > 0 ? lines[lines.length - 1] + KEY_GAP + entry : undefined;
    if (joined && stringWidth(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(truncate(entry, columns));
  }
  return lines;
}

export interface Composition {
  readonly lines: readonly string[];
  /** The square at a column and row of the window, both counted from 0. */
  squareAt?(column: number, row: number): Square | undefined;
}

function squareIn(panels: readonly Panel[], column: number, line: number): Square | undefined {
  let left = column;
  for (const { width, squareAt } of panels) {
    if (left >= 0 && left < width) return squareAt?.(left, line);
    left -= width + PANEL_GAP;
  }
  return undefined;
}

/** Lays out the frame in the middle of the window. If the messages don't all fit, the newest are kept. */
export function compose(frame: Frame, size: Size, notice: string): Composition {
  const { rows } = size;
  const needed = neededSize(frame);
  if (!fits(frame, size)) {
    const advice = "Enlarge it, or press Ctrl-C and run with --plain.";
    const problem = `This needs a window of ${needed.columns}x${needed.rows}, and has ${size.columns}x${rows}.`;
    return { lines: wrapped(`${problem} ${advice}`, size.columns).slice(0, rows) };
  }
  const columns = Math.min(size.columns, Math.max(USUAL_WIDTH, needed.columns));
  const top = [
    header(frame, columns),
    "",
    ...sideBySide(frame.panels),
    ...(rows > needed.rows + 2 ? [""] : []),
  ];
  const keys = keyLines(frame, columns);
  const room = Math.max(1, Math.min(MOST_MESSAGE_ROWS, rows - top.length - keys.length));
  const messages = [...(notice ? [style("yellow", notice)] : []), ...frame.messages]
    .flatMap((text) => wrapped(text, columns))
    .slice(-room);
  const block = [...top, ...messages, ...Array(room - messages.length).fill(""), ...keys].slice(0, rows);
  // Centre without counting the list of keys, so that the boards don't move when that wraps to a second line.
  const [above, beside] = [
    Math.max(0, rows - top.length - MOST_MESSAGE_ROWS - 2),
    size.columns - columns,
  ].map((spare) => Math.floor(spare / 2));
  return {
    lines: [...Array(above).fill(""), ...block.map((line) => line && " ".repeat(beside) + line)],
    squareAt: (column, row) => squareIn(frame.panels, column - beside, row - above - HEADER_ROWS),
  };
}
