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
  const isAcross = direction === "across";
  return { row: isAcross ? row : row + step, col: isAcross ? col + step : col };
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

/** Why a ship can't go where the layout has it, given the ships before it. */
function shipProblem(rules: Rules, layout: Layout, ship: number): string | undefined {
  const next = layout[ship];
  const length = rules.fleet[ship];
  if (!isOnGrid(rules, next) || !isOnGrid(rules, squareAlong(next, length - 1))) {
    return `The ${shipName(rules, ship)} would run off the board.`;
  }
  for (let other = 0; other < ship; other++) {
    const gap = distance(next, length, layout[other], rules.fleet[other]);
    if (gap <= 0) return `The ${shipName(rules, ship)} would overlap the ${shipName(rules, other)}.`;
    if (gap === 1 && !rules.touching) {
      return `The ${shipName(rules, ship)} would touch the ${shipName(rules, other)}.`;
    }
  }
  return undefined;
}

/** Why the next ship of the fleet can't go there, given the ships placed so far. */
export function placementProblem(rules: Rules, placed: Layout, next: Placement): string | undefined {
  return shipProblem(rules, [...placed, next], placed.length);
}

export function layoutProblem(rules: Rules, layout: Layout): string | undefined {
  if (layout.length !== rules.fleet.length) {
    return `The fleet has ${rules.fleet.length} ships, but the layout has ${layout.length}.`;
  }
  for (let ship = 0; ship < layout.length; ship++) {
    const problem = shipProblem(rules, layout, ship);
    if (problem) return problem;
  }
  return undefined;
}
