import { CLASSIC, layoutProblem, makeRules, PRESETS, parseFleet } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { PlacementModel } from "./placement-model.ts";

const begin = (rules) => new PlacementModel(rules, new Random("placing"));
const at = (row, col, direction = "across") => ({ row, col, direction });

test("the next ship starts where it fits, and is refused with a reason where it doesn't", () => {
  const placing = begin(CLASSIC);
  placing.putDown(at(3, 3));
  expect(placing.problem).toBeUndefined();
  placing.moveTo({ row: 3, col: 99 });
  expect([placing.held.placement, placing.problem]).toEqual([
    at(3, 6),
    "The Battleship would overlap the Carrier.",
  ]);
  expect(() => placing.putDown()).toThrow("would overlap");
});

test("drawing the rest, even twice, keeps what was placed by hand, and each step can be undone", () => {
  const placing = begin(PRESETS.shapes);
  placing.putDown();
  const byHand = placing.placed;
  placing.drawRest();
  const first = placing.placed;
  placing.drawRest();
  expect([placing.placed[0], layoutProblem(PRESETS.shapes, placing.placed)]).toEqual([byHand[0], undefined]);
  expect(placing.placed).not.toEqual(first);
  placing.undo();
  placing.undo();
  expect([placing.placed, placing.held]).toEqual([byHand, { ship: 1, placement: first[1] }]);
});

test("turns and flips reach every orientation of a bent ship", () => {
  const placing = begin(makeRules(parseFleet("xxx/x..")));
  const orientations = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => {
    placing.turn();
    if (step === 5) placing.flip();
    return placing.orientation.drawing;
  });
  expect(new Set(orientations).size).toBe(8);
});

test("a ship of a whole fleet can be moved, and a refusal names that ship", () => {
  const placing = begin(CLASSIC);
  placing.load([0, 1, 2, 3, 4].map((row) => at(row, 0)));
  placing.pickUp(placing.shipAt({ row: 0, col: 4 }));
  expect(() => placing.putDown(at(3, 0))).toThrow("The Carrier would overlap the Submarine.");
  placing.putDown(at(5, 9, "down"));
  expect(placing.placed).toEqual([at(5, 9, "down"), ...[1, 2, 3, 4].map((row) => at(row, 0))]);
});
