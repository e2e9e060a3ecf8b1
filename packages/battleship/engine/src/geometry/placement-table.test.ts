import { expect, test } from "vitest";
import {
  CLASSIC,
  Footprint,
  layoutProblem,
  makeRules,
  parseFleet,
  placementsOf,
  shapesOf,
  transformsOf,
} from "../index.ts";

const shapeOf = (ship) => shapesOf(parseFleet(ship))[0];

test.each([
  ["1", 100],
  ["5", 120],
  ["xx/xx", 81],
  ["xx/x.", 324],
  ["xxx/.x.", 288],
  [".xx/xx.", 288],
  ["xxx/x..", 576],
])("%s has %i places on the classic board", (ship, places) => {
  expect(placementsOf(CLASSIC, shapeOf(ship))).toHaveLength(places);
});

test("a shape is the same ship however it is drawn", () => {
  expect(new Set(shapesOf(parseFleet("xxx/x..,x./x./xx,..X/XXX,xxx/x"))).size).toBe(1);
  expect(makeRules(parseFleet("x/x/x,2"))).toStrictEqual({ ...CLASSIC, fleet: [3, 2] });
});

test("each transform maps a shape's places onto themselves", () => {
  const placements = placementsOf(CLASSIC, shapeOf("xxx/x.."));
  for (const transform of transformsOf(CLASSIC))
    expect(new Set(placements.map((placement) => transform.imageOf(placement))).size).toBe(576);
});

test.each([
  ["3", "2"],
  ["xx/xx", "xx/xx"],
  ["xx/x.", "3"],
  ["3", "xxx/.x."],
])("the footprint of %s meets %s just where they overlap", (one, other) => {
  const grid = { rows: 4, cols: 4 };
  for (const ship of placementsOf(grid, shapeOf(one))) {
    const footprint = new Footprint(grid);
    footprint.addShip(ship, 1);
    for (const placement of placementsOf(grid, shapeOf(other)))
      expect(footprint.meets(placement)).toBe(
        Number(placement.cells.some((cell) => ship.cells.includes(cell))),
      );
  }
});

test("a shaped ship is placed by its squares, and only in its shape", () => {
  const rules = makeRules(parseFleet("xx/x."));
  const on = (...cells) => [
    { squares: cells.map((cell) => ({ row: Math.floor(cell / 10), col: cell % 10 })) },
  ];
  expect(layoutProblem(rules, on(11, 1, 10))).toBeUndefined();
  for (const layout of [on(0, 1, 2), on(0, 1, 1), on(0, 1, 10, 10), [{ row: 0, col: 0, direction: "down" }]])
    expect(layoutProblem(rules, layout)).toMatch(
      /V-ship must be given by its "squares", which make the shape xx\/x\./,
    );
});
