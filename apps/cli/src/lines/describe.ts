import { shipChances } from "@flotilla/ai";

import { type ColumnBase, parseSquare, squareName, squareOf } from "@flotilla/engine";
import {
  fleetMarks,
  MARK_WORDS,
  oddsWords,
  type SeatView,
  shipStatuses,
  shooterView,
  targetMarks,
} from "@flotilla/play";
import { drawHeat, drawMarks } from "../text/board.ts";

const LINE_WIDTH = 80;
const GAP = 6;
const HOTTEST_NAMED = 5;

/** The enemy's waters, and beside them the player's own fleet unless someone else is watching. */
export function boards(view: SeatView, base: ColumnBase, showsOwn: boolean): string {
  const { rules, layout = [], incoming } = view;
  const enemy = drawMarks(rules, targetMarks(view), base);
  const own = drawMarks(rules, fleetMarks(rules, layout, incoming), base);
  const [enemyTitle, ownTitle, width] = ["Enemy waters", "Your fleet", enemy[0].length];
  if (!showsOwn) return [enemyTitle, ...enemy].join("\n");
  if (2 * width + GAP > LINE_WIDTH || width < enemyTitle.length)
    return [ownTitle, ...own, enemyTitle, ...enemy].join("\n");
  return [
    enemyTitle.padEnd(width + GAP) + ownTitle,
    ...enemy.map((line, row) => line + " ".repeat(GAP) + own[row]),
  ].join("\n");
}

export function shipsAfloat(view: SeatView): string {
  const list = (whose: "own" | "enemy"): string => {
    const ships = shipStatuses(view, whose);
    if (ships.some(({ sunk }) => sunk === undefined)) return "not announced";
    return (
      ships
        .filter(({ sunk }) => !sunk)
        .map(({ length }) => length)
        .join(" ") || "none"
    );
  };
  return `Enemy ships afloat: ${list("enemy")}. Yours: ${list("own")}.`;
}

/** One row of the enemy's waters in words, with like squares grouped. */
export function rowInWords(view: SeatView, letter: string, base: ColumnBase): string {
  const { cols } = view.rules;
  const { row } = parseSquare(`${letter}${base}`, view.rules, base);
  const marks = targetMarks(view).slice(row * cols, (row + 1) * cols);
  const groups = [...new Set(marks)].map(
    (mark) =>
      `${MARK_WORDS[mark]} ${[...marks.keys()]
        .filter((col) => marks[col] === mark)
        .map((col) => col + base)
        .join(", ")}`,
  );
  return `Row ${letter.toUpperCase()}: ${groups.join("; ")}.`;
}

export function heatMap(view: SeatView, base: ColumnBase, drawsBoards: boolean): string {
  const { chances, exact } = shipChances(shooterView(view));
  const marks = targetMarks(view);
  if (drawsBoards)
    return [
      `The ${exact ? "" : "approximate "}chance of a ship, in percent:`,
      ...drawHeat(view.rules, marks, chances, base),
    ].join("\n");
  const hottest = [...marks.keys()]
    .filter((cell) => marks[cell] === "unknown")
    .sort((a, b) => chances[b] - chances[a]);
  const named = hottest
    .slice(0, HOTTEST_NAMED)
    .map((cell) => `${squareName(squareOf(view.rules, cell), base)} ${oddsWords(chances[cell], exact)}`);
  return `The likeliest squares: ${named.join(", ")}.`;
}
