import { readMarks } from "./board-grid.ts";
import type { Layout } from "./layout.ts";
import { RuleError } from "./rule-error.ts";
import { type Rules, shipSquares } from "./rules.ts";
import { placementOf, type Slot, slotsOf } from "./slots.ts";
import { cellOf, neighboursOf, squareOf } from "./square.ts";

const MAX_SEARCH_STEPS = 300_000;

export interface Board {
  readonly layout: Layout;
  /** Touching ships could be split into the fleet in more than one way, and this is the first. */
  readonly ambiguous: boolean;
}

/** For each cell, the ships that could start there: straight runs of one mark. */
function possibleShips(rules: Rules, marks: readonly string[]): Slot[][] {
  const starting: Slot[][] = marks.map(() => []);
  for (const length of new Set(rules.fleet.toSorted((a, b) => b - a))) {
    for (const slot of slotsOf(rules, length)) {
      const mark = marks[slot.cells[0]];
      const isRun = mark !== "" && slot.cells.every((cell) => marks[cell] === mark);
      if (isRun && (rules.touching || slot.halo.filter((cell) => marks[cell] !== "").length === length)) {
        starting[slot.cells[0]].push(slot);
      }
    }
  }
  return starting;
}

/** Up to two ways to split the marked cells into the fleet: one to use, and one to know it wasn't alone. */
function findSplits(rules: Rules, marks: readonly string[]): Layout[] {
  const starting = possibleShips(rules, marks);
  const uncovered = marks.map((mark) => mark !== "");
  const chosen: (Slot | undefined)[] = rules.fleet.map(() => undefined);
  const splits: Layout[] = [];
  let steps = 0;

  const cover = (from: number): void => {
    const cell = uncovered.indexOf(true, from);
    if (cell < 0) splits.push((chosen as Slot[]).map(placementOf));
    for (const slot of starting[cell] ?? []) {
      if (splits.length === 2 || ++steps > MAX_SEARCH_STEPS) return;
      const ship = rules.fleet.findIndex((length, index) => length === slot.cells.length && !chosen[index]);
      if (ship < 0 || !slot.cells.every((part) => uncovered[part])) continue;
      chosen[ship] = slot;
      for (const part of slot.cells) uncovered[part] = false;
      cover(cell);
      for (const part of slot.cells) uncovered[part] = true;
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

/** Reads a drawn board, in the course's `o` and `S` form or the other forms that people save. */
export function parseBoard(text: string, rules: Rules): Board {
  const marks = readMarks(text, rules);
  const found = marks.filter((mark) => mark !== "").length;
  const needed = shipSquares(rules);
  const splits = found === needed ? findSplits(rules, marks) : [];
  if (splits.length > 0) return { layout: splits[0], ambiguous: splits.length > 1 };

  const groups = found > 0 ? `, in groups of ${groupSizes(rules, marks).join(", ")}` : "";
  throw new RuleError(
    `Found ${found} ship squares${groups}. The fleet needs ${needed}, in straight ships of ` +
      `${rules.fleet.join(", ")}${rules.touching ? "" : " that don't touch, even at a corner"}.`,
  );
}
