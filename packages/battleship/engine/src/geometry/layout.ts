import * as v from "valibot";
import { MAX_SHIPS, type Rules } from "../rules.ts";
import { shipName } from "../rules-words.ts";
import { orientationIn, type Placement, placementSchema, squaresOf } from "./placement.ts";
import { shapesOf } from "./ship-shape.ts";
import { cellOf, cellsAround, isOnGrid } from "./square.ts";

/** One placement for each ship, in fleet order. */
export type Layout = readonly Placement[];

export const layoutSchema: v.GenericSchema<unknown, Layout> = v.pipe(
  v.array(placementSchema()),
  v.maxLength(MAX_SHIPS),
);

export const WATER = -1;

function problemOf(rules: Rules, ship: number, words: string, other?: number): string {
  return `The ${shipName(rules, ship)} ${words}${other === undefined ? "" : ` the ${shipName(rules, other)}`}.`;
}

/** Writes the ship into `owners`, or returns why it clashes with the ships already there. */
function addShip(rules: Rules, owners: number[], ship: number, placement: Placement): string | undefined {
  const shape = shapesOf(rules)[ship];
  const squares = squaresOf(placement, shape.size);
  for (let step = 0; step < squares.length; step++)
    if (!isOnGrid(rules, squares[step])) return problemOf(rules, ship, "would run off the board");
  if (!orientationIn(placement, shape)) {
    const [{ drawing }] = shape.orientations;
    return problemOf(
      rules,
      ship,
      `must be given by its "squares", which make the shape ${drawing} turned or flipped`,
    );
  }
  for (let step = 0; step < squares.length; step++) {
    const cell = cellOf(rules, squares[step]);
    if (owners[cell] !== WATER) return problemOf(rules, ship, "would overlap", owners[cell]);
    owners[cell] = ship;
  }
  if (rules.touching) return undefined;
  const touched = cellsAround(rules, squares).find((cell) => owners[cell] !== WATER && owners[cell] !== ship);
  return touched === undefined ? undefined : problemOf(rules, ship, "would touch", owners[touched]);
}

/** For each cell, the index of the ship on it, or `WATER`. For an illegal layout it returns the reason. */
export function ownersOf(rules: Rules, layout: Layout): number[] | string {
  if (layout.length !== rules.fleet.length)
    return `The fleet has ${rules.fleet.length} ships, but the layout has ${layout.length}.`;
  const owners = new Array<number>(rules.rows * rules.cols).fill(WATER);
  for (let ship = 0; ship < layout.length; ship++) {
    const problem = addShip(rules, owners, ship, layout[ship]);
    if (problem) return problem;
  }
  return owners;
}

export function layoutProblem(rules: Rules, layout: Layout): string | undefined {
  const owners = ownersOf(rules, layout);
  return typeof owners === "string" ? owners : undefined;
}

/** Why `ship` can't take `placement`, or `undefined` if it can. The ships in `placed` must be legal. */
export function placementProblem(
  rules: Rules,
  placed: Layout,
  placement: Placement,
  ship = placed.length,
): string | undefined {
  const owners = new Array<number>(rules.rows * rules.cols).fill(WATER);
  for (const [other, where] of placed.entries()) {
    if (other === ship) continue;
    for (const square of squaresOf(where, rules.fleet[other])) owners[cellOf(rules, square)] = other;
  }
  return addShip(rules, owners, ship, placement);
}
