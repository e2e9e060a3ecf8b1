import { drawLayout, makeRules, Ocean, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { findCandidates } from "./candidates.ts";
import { estimateLayouts } from "./estimate.ts";
import { countLayouts } from "./exact.ts";

test.each([
  ["an empty, crowded board", { rows: 7, cols: 7, fleet: [4, 3, 3, 2, 2], touching: false }, 0, 30_000],
  ["many unexplained hits", { rows: 7, cols: 7, fleet: [4, 3, 3, 2, 2], feedback: "silent" }, 16, 10_000],
  ["only a handful of walks", { rows: 7, cols: 7, fleet: [4, 3, 3, 2] }, 8, 1500],
])("each square's chance is within the margin 95 times in 100, with %s", (name, changes, fired, work) => {
  const rules = makeRules(changes);
  const random = new Random(name);
  const ocean = new Ocean(rules, drawLayout(rules, random));
  for (const cell of random.shuffled([...Array(49).keys()]).slice(0, fired))
    ocean.fire(squareOf(rules, cell));
  const candidates = findCandidates(ocean);
  const exact = countLayouts(candidates, 1e9);
  const misses = Array(49).fill(0);
  for (let trial = 0; trial < 300; trial++) {
    const { layouts, covering, margin } = estimateLayouts(candidates, work, random);
    expect(margin).toBeLessThan(work > 5000 ? 0.8 : 1.01);
    for (const cell of misses.keys())
      if (Math.abs(covering[cell] / layouts - exact.covering[cell] / exact.layouts) > margin) misses[cell]++;
  }
  expect(Math.max(...misses)).toBeLessThanOrEqual(15);
});

test("squares that are equal by symmetry get one estimate", () => {
  const candidates = findCandidates({ rules: makeRules({ touching: false }), shots: [] });
  const { covering, layouts } = estimateLayouts(candidates, 50_000, new Random("mirror"));
  expect(covering[12] / layouts).toBeCloseTo(covering[21] / layouts, 12);
});
