import { CLASSIC, makeRules, Ocean } from "@flotilla/engine";
import { expect, test } from "vitest";
import { advise } from "./advice.ts";
import { reasonFor } from "./reason.ts";

const across = (row, col) => ({ row, col, direction: "across" });
function positionAfter(rules, layout, squares) {
  const ocean = new Ocean(rules, layout);
  for (const [row, col] of squares) ocean.fire({ row, col });
  return { rules, shots: ocean.shots, pending: [], incoming: [] };
}

test("an empty board's reason counts every ship's placements over the square", () => {
  const empty = { rules: CLASSIC, shots: [] };
  expect(reasonFor(empty, { row: 0, col: 0 }, 0.08)).toEqual({ kind: "room", ways: 10 });
  expect(reasonFor(empty, { row: 4, col: 4 }, 0.21)).toEqual({ kind: "room", ways: 2 * 17 });
});

test("the last ship is named, with its ways of covering the square and in all", () => {
  const rules = makeRules({ rows: 2, cols: 5, fleet: [3, 2] });
  const layout = [across(1, 1), across(0, 0)];
  const position = positionAfter(rules, layout, [
    [0, 0],
    [0, 1],
  ]);
  expect(advise(position).reason).toEqual({ kind: "last-ship", ship: 0, size: 3, ways: 3, of: 4 });
  const wounded = positionAfter(rules, layout, [
    [0, 0],
    [0, 1],
    [1, 1],
  ]);
  expect(reasonFor(wounded, { row: 1, col: 0 }, 0.5)).toMatchObject({ ways: 1, of: 2 });
});

test("beside a hit, only the placements through that hit are counted", () => {
  const rules = makeRules({ rows: 5, cols: 5, fleet: [3, 2] });
  const position = positionAfter(rules, [across(2, 1), across(0, 0)], [[2, 2]]);
  expect(reasonFor(position, { row: 2, col: 3 }, 0.4)).toEqual({ kind: "wounded", ways: 3 });
});
