import { expect, test } from "vitest";
import {
  CLASSIC,
  Footprint,
  hullsOf,
  layoutProblem,
  makeRules,
  motionsOf,
  parseFleet,
  slotsOf,
} from "../index.ts";

const hullOf = (ship) => hullsOf(parseFleet(ship))[0];

test.each([
  ["1", 100],
  ["5", 120],
  ["xx/xx", 81],
  ["xx/x.", 324],
  ["xxx/.x.", 288],
  [".xx/xx.", 288],
  ["xxx/x..", 576],
])("%s has %i places on the classic board", (ship, places) => {
  expect(slotsOf(CLASSIC, hullOf(ship))).toHaveLength(places);
});

test("a shape is the same ship however it is drawn", () => {
  expect(new Set(hullsOf(parseFleet("xxx/x..,x./x./xx,..X/XXX,xxx/x"))).size).toBe(1);
  expect(makeRules(parseFleet("x/x/x,2"))).toStrictEqual({ ...CLASSIC, fleet: [3, 2] });
});

test("each motion maps a hull's places onto themselves", () => {
  const slots = slotsOf(CLASSIC, hullOf("xxx/x.."));
  for (const motion of motionsOf(CLASSIC))
    expect(new Set(slots.map((slot) => motion.imageOf(slot))).size).toBe(576);
});

test.each([
  ["3", "2"],
  ["xx/xx", "xx/xx"],
  ["xx/x.", "3"],
  ["3", "xxx/.x."],
])("the footprint of %s meets %s just where they overlap", (one, other) => {
  const grid = { rows: 4, cols: 4 };
  for (const ship of slotsOf(grid, hullOf(one))) {
    const footprint = new Footprint(grid);
    footprint.addShip(ship, 1);
    for (const slot of slotsOf(grid, hullOf(other)))
      expect(footprint.meets(slot)).toBe(Number(slot.cells.some((cell) => ship.cells.includes(cell))));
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
