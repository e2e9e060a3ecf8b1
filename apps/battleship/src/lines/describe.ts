import type { Chances, PriorName } from "@flotilla/ai";
import {
  columnName,
  type Labels,
  type Layout,
  RuleError,
  type Rules,
  rowName,
  squareName,
  squareOf,
} from "@flotilla/engine";
import {
  fleetMarks,
  heatWords,
  MARK_WORDS,
  namedHitsWords,
  oddsWords,
  placementWords,
  type SeatView,
  shipStatuses,
  targetMarks,
  unnamedSinkings,
} from "@flotilla/session";
import { drawHeat, drawMarks } from "../text/board.ts";

const LINE_WIDTH = 80;
const GAP = 6;
const HOTTEST_NAMED = 5;

/** Draws the enemy's waters, and also the player's own fleet if `showsOwn` is true. */
export function boards(view: SeatView, labels: Labels, showsOwn: boolean): string {
  const { rules, layout = [], incoming } = view;
  const enemy = drawMarks(rules, targetMarks(view), labels);
  const own = drawMarks(rules, fleetMarks(rules, layout, incoming), labels);
  const [enemyTitle, ownTitle, width] = ["Enemy waters", "Your fleet", enemy[0].length];
  if (!showsOwn) return [enemyTitle, ...enemy].join("\n");
  if (2 * width + GAP > LINE_WIDTH || width < enemyTitle.length)
    return [ownTitle, ...own, enemyTitle, ...enemy].join("\n");
  return [
    enemyTitle.padEnd(width + GAP) + ownTitle,
    ...enemy.map((line, row) => line + " ".repeat(GAP) + own[row]),
  ].join("\n");
}

/**
 * `showsOwn` is false in hot seat, where the other player can see the screen and mustn't learn which ships
 * have sunk.
 */
export function shipsAfloat(view: SeatView, labels: Labels, showsOwn: boolean): string {
  const list = (whose: "own" | "enemy"): string => {
    const ships = shipStatuses(view, whose);
    if (ships.every(({ sunk }) => sunk !== undefined))
      return ships.flatMap(({ mark, sunk }) => (sunk ? [] : mark)).join(" ") || "none";
    const sinkings = unnamedSinkings(view);
    return sinkings === undefined ? "not announced" : `${ships.length - sinkings} of the ${ships.length}`;
  };
  const afloat = `Enemy ships afloat: ${list("enemy")}.${showsOwn ? ` Yours: ${list("own")}.` : ""}`;
  return [afloat, ...namedHitsWords(view, labels)].join("\n");
}

/** Describes a layout in words, for players who can't see the grid. */
export function describeLayout(rules: Rules, layout: Layout, labels: Labels): string {
  return layout.map((placement, ship) => placementWords(rules, ship, placement, labels)).join(", ");
}

/** Describes one row of the enemy's waters in words, grouping the squares that have the same mark. */
export function rowInWords(view: SeatView, name: string, labels: Labels): string {
  const { rows, cols } = view.rules;
  const row = [...Array(rows).keys()].find((index) => rowName(index, labels) === name.toUpperCase());
  if (row === undefined)
    throw new RuleError(`Rows are ${rowName(0, labels)} to ${rowName(rows - 1, labels)}.`);
  const marks = targetMarks(view).slice(row * cols, (row + 1) * cols);
  const columnsWith = (wanted: string): string[] =>
    marks.flatMap((mark, col) => (mark === wanted ? columnName(col, labels) : []));
  const groups = [...new Set(marks)].map((mark) => `${MARK_WORDS[mark]} ${columnsWith(mark).join(", ")}`);
  return `Row ${name.toUpperCase()}: ${groups.join("; ")}.`;
}

export function heatMap(
  view: SeatView,
  heat: Chances,
  { labels, hints }: { labels: Labels; hints?: PriorName },
  drawsBoards: boolean,
): string {
  const { chances, exact } = heat;
  const marks = targetMarks(view);
  if (drawsBoards)
    return [`${heatWords(heat, hints)}:`, ...drawHeat(view.rules, marks, chances, labels)].join("\n");
  const hottest = [...marks.keys()]
    .filter((cell) => marks[cell] === "unknown")
    .sort((a, b) => chances[b] - chances[a]);
  const named = hottest
    .slice(0, HOTTEST_NAMED)
    .map((cell) => `${squareName(squareOf(view.rules, cell), labels)} ${oddsWords(chances[cell], exact)}`);
  return `The likeliest squares: ${named.join(", ")}.`;
}
