import { readMarks } from "./board-grid.ts";
import type { Layout } from "./geometry/layout.ts";
import { type IndexedPlacement, layoutOf, placementsOf } from "./geometry/placement-table.ts";
import { kindsOf, shapesOf } from "./geometry/ship-shape.ts";
import { cellOf, neighboursOf, squareOf } from "./geometry/square.ts";
import { squareName } from "./labels.ts";
import { RuleError } from "./rule-error.ts";
import { formatFleet, type Rules, shipSquares } from "./rules.ts";

const MAX_SEARCH_STEPS = 300_000;
const CUSTOMARY_WATER = ["O", ".", "_", "-", "~", "0"];
const MOST_MARKS_NAMED = 8;
const MOST_SQUARES_NAMED = 5;

export interface Board {
  readonly layout: Layout;
  /** True if touching ships could be read as more than one layout. `layout` is then the first reading. */
  readonly ambiguous: boolean;
}

/** For each cell, the placements that start there and whose squares all have the same mark. */
function possibleShips(rules: Rules, marks: readonly string[]): IndexedPlacement[][] {
  const starting: IndexedPlacement[][] = marks.map(() => []);
  for (const shape of kindsOf(rules).sort((a, b) => b.size - a.size)) {
    for (const placement of placementsOf(rules, shape)) {
      const mark = marks[placement.cells[0]];
      const isRun = mark !== "" && placement.cells.every((cell) => marks[cell] === mark);
      if (
        isRun &&
        (rules.touching || placement.halo.filter((cell) => marks[cell] !== "").length === shape.size)
      ) {
        starting[placement.cells[0]].push(placement);
      }
    }
  }
  return starting;
}

/**
 * Splits the marked cells into the fleet's ships. It stops at two splits, since a second shows that the board
 * is ambiguous.
 */
function findSplits(rules: Rules, marks: readonly string[]): Layout[] {
  const starting = possibleShips(rules, marks);
  const uncovered = marks.map((mark) => mark !== "");
  const chosen: (IndexedPlacement | undefined)[] = rules.fleet.map(() => undefined);
  const splits: Layout[] = [];
  let steps = 0;

  const cover = (from: number): void => {
    const cell = uncovered.indexOf(true, from);
    if (cell < 0) splits.push(layoutOf(chosen as IndexedPlacement[]));
    for (const placement of starting[cell] ?? []) {
      if (splits.length === 2 || ++steps > MAX_SEARCH_STEPS) return;
      const ship = shapesOf(rules).findIndex((shape, index) => shape === placement.shape && !chosen[index]);
      if (ship < 0 || !placement.cells.every((part) => uncovered[part])) continue;
      chosen[ship] = placement;
      for (const part of placement.cells) uncovered[part] = false;
      cover(cell);
      for (const part of placement.cells) uncovered[part] = true;
      chosen[ship] = undefined;
    }
  };
  cover(0);
  if (splits.length === 0 && steps > MAX_SEARCH_STEPS) {
    throw new RuleError("Too many ships touch to tell them apart. Give each ship a letter of its own.");
  }
  return splits;
}

/** The sizes of the connected groups of one mark, largest first. */
function groupSizes(rules: Rules, marks: readonly string[]): number[] {
  const seen = new Set<number>();
  const measure = (cell: number, mark: string): number => {
    if (mark === "" || marks[cell] !== mark || seen.has(cell)) return 0;
    seen.add(cell);
    const neighbours = neighboursOf(rules, squareOf(rules, cell));
    return neighbours.reduce((size, near) => size + measure(cellOf(rules, near), mark), 1);
  };
  return marks
    .map((mark, cell) => measure(cell, mark))
    .filter(Boolean)
    .sort((a, b) => b - a);
}

/** Each mark with the cells that hold it, from the rarest mark to the commonest. */
function cellsByMark(marks: readonly string[]): [string, number[]][] {
  const cellsOf = (mark: string): number[] => [...marks.keys()].filter((cell) => marks[cell] === mark);
  return [...new Set(marks)]
    .map((mark): [string, number[]] => [mark, cellsOf(mark)])
    .sort(([, a], [, b]) => a.length - b.length);
}

/**
 * Lists the ways to choose which marks mean water, such that the remaining marks cover as many squares as the
 * fleet does. The usual water marks are tried first, and then each mark alone.
 */
function readings(rules: Rules, drawn: readonly string[]): string[][] {
  const leavesFleet = (marks: readonly string[]): boolean =>
    marks.filter(Boolean).length === shipSquares(rules);
  const customary = drawn.map((mark) => (CUSTOMARY_WATER.includes(mark) ? "" : mark));
  if (leavesFleet(customary)) return [customary];
  return [...new Set(drawn)]
    .map((water) => drawn.map((mark) => (mark === water ? "" : mark)))
    .filter(leavesFleet);
}

function describeMisfit(rules: Rules, drawn: readonly string[]): string {
  const byMark = cellsByMark(drawn);
  const [water] = byMark[byMark.length - 1];
  const marks = drawn.map((mark) => (mark === water ? "" : mark));
  const found = marks.filter(Boolean).length;
  const groups = found > 0 ? `, in groups of ${groupSizes(rules, marks).join(", ")}` : "";
  const others = byMark.filter(([mark]) => mark !== water && mark !== "");
  const places = others.slice(0, MOST_MARKS_NAMED).map(([mark, cells]) => {
    const names = cells.slice(0, MOST_SQUARES_NAMED).map((cell) => squareName(squareOf(rules, cell)));
    return `${mark} at ${names.join(" ")}${cells.length > names.length ? " and more" : ""}`;
  });
  return (
    `Found ${found} ship squares${groups}. The fleet needs ${shipSquares(rules)}, in ${rules.shapes ? "" : "straight "}ships of ` +
    `${formatFleet(rules).replaceAll(",", ", ")}${rules.touching ? "" : " that don't touch, even at a corner"}.` +
    (others.length > 1 ? ` If any of these marks are shots, take them off: ${places.join("; ")}.` : "")
  );
}

/** Reads a layout from a text grid: `o` for water and `S` for ships, or another common notation. */
export function parseBoard(text: string, rules: Rules): Board {
  const drawn = readMarks(text, rules);
  const [splits, ...rivals] = readings(rules, drawn)
    .map((marks) => findSplits(rules, marks))
    .filter((found) => found.length > 0);
  if (!splits) throw new RuleError(describeMisfit(rules, drawn));
  if (rivals.length > 0)
    throw new RuleError("Either of two marks could be the water. Draw it as o or a dot.");
  return { layout: splits[0], ambiguous: splits.length > 1 };
}
