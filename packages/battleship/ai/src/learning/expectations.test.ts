import { CLASSIC, Ocean } from "@flotilla/engine";
import { expect, test } from "vitest";
import { shipChances } from "../advice.ts";

const CORNER = 0;

function cornerAfter(shots) {
  const position = { rules: CLASSIC, shots };
  const [people, uniform] = ["people", "uniform"].map(
    (prior) => shipChances(position, prior).chances[CORNER],
  );
  return people / uniform;
}

function sinkingOf(ships) {
  const rest = [5, 6, 7].map((row) => ({ row, col: 3, direction: "across" }));
  const ocean = new Ocean(CLASSIC, [...ships, ...rest]);
  for (const [ship, { row, col }] of ships.entries())
    for (let step = 0; step < CLASSIC.fleet[ship]; step++) ocean.fire({ row, col: col + step });
  return ocean.shots;
}

test("a person is expected in the corners, and the game's own finds reweigh that", () => {
  const across = (row, col) => ({ row, col, direction: "across" });
  const onTheRim = cornerAfter(sinkingOf([across(9, 5), across(0, 6)]));
  const inTheMiddle = cornerAfter(sinkingOf([across(3, 3), across(4, 3)]));
  // Half way from 1 to the 2.2 of people's own layouts.
  expect(cornerAfter([])).toBeCloseTo(1.6, 0.7);
  expect(inTheMiddle).toBeGreaterThan(1);
  expect(inTheMiddle).toBeLessThan(0.8 * onTheRim);
});
