import { expect, test } from "vitest";
import { analyze } from "./analysis.ts";

const solve = (rules) => analyze({ rules, shots: [] }, { solve: true }).optimal;

test("a position past the limits is solved if it is easy, and otherwise refused with the limits", () => {
  // Firing outwards from the middle finds one end of the ship with a miss in two of its three placements.
  expect(solve({ rows: 1, cols: 26, fleet: [24] }).shots).toBeCloseTo(24 + 2 / 3);
  expect(() => solve({ rows: 6, cols: 3, fleet: [3, 2] })).toThrow("300 layouts on 16");
});
