import * as v from "valibot";
import { MAX_SHIPS, type Rules, shipName } from "./rules.ts";
import { isOnGrid, type Square, squareEntries } from "./square.ts";

export type Direction = "across" | "down";

/** Where a ship lies, by its top-left square. */
export interface Placement extends Square {
  readonly direction: Direction;
}

/** One placement for each ship, in fleet order. */
export type Layout = readonly Placement[];

export const layoutSchema: v.GenericSchema<Layout> = v.pipe(
  v.array(v.object({ ...squareEntries, direction: v.picklist(["across", "down"]) })),
  v.maxLength(MAX_SHIPS),
);

function squareAlong({ row, col, direction }: Placement, step: number): Square {
  return direction === "across" ? { row, col: col + step } : { row: row + step, col };
}

export function squaresOf(placement: Placement, length: number): Square[] {
  return Array.from({ length }, (_, step) => squareAlong(placement, step));
}

/** The king's moves between two ships: 1 when they touch, and 0 or less when they overlap. */
function distance(a: Placement, aLength: number, b: Placement, bLength: number): number {
  const aEnd = squareAlong(a, aLength - 1);
  const bEnd = squareAlong(b, bLength - 1);
  return Math.max(a.row - bEnd.row, b.row - aEnd.row, a.col - bEnd.col, b.col - aEnd.col);
}

/** Why the next ship of the fleet can't go there, given the ships placed so far. */
export function placementProblem(rules: Rules, placed: Layout, next: Placement): string | undefined {
  const ship = placed.length;
  const length = rules.fleet[ship];
  if (!isOnGrid(rules, next) || !isOnGrid(rules, squareAlong(next, length - 1))) {
    return `The ${shipName(rules, ship)} would run off the board.`;
  }
  for (const [other, placement] of placed.entries()) {
    const gap = distance(next, length, placement, rules.fleet[other]);
    if (gap <= 0) return `The ${shipName(rules, ship)} would overlap the ${shipName(rules, other)}.`;
    if (gap === 1 && !rules.touching) {
      return `The ${shipName(rules, ship)} would touch the ${shipName(rules, other)}.`;
    }
  }
  return undefined;
}

export function layoutProblem(rules: Rules, layout: Layout): string | undefined {
  if (layout.length !== rules.fleet.length) {
    return `The fleet has ${rules.fleet.length} ships, but the layout has ${layout.length}.`;
  }
  for (const [ship, placement] of layout.entries()) {
    const problem = placementProblem(rules, layout.slice(0, ship), placement);
    if (problem) return problem;
  }
  return undefined;
}
