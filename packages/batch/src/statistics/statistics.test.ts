import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { addGroup, noMoments, proportionInterval, verdictOn } from "../index.ts";
import { estimateMean } from "./mean.ts";

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(proportionInterval(successes, trials)).toEqual({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test("a mean has Student's interval, and none from one value", () => {
  const moments = noMoments();
  expect(estimateMean(moments).mean).toBeNull();
  addGroup(moments, 1);
  expect(estimateMean(moments)).toEqual({ mean: 1, stderr: null, interval: null });
  for (const value of [2, 3, 4, 5]) addGroup(moments, value);
  expect(estimateMean(moments).interval).toEqual({
    low: expect.closeTo(1.0368, 3),
    high: expect.closeTo(4.9632, 3),
  });
});

test("trials that move together within a group count as one", () => {
  const [single, tenfold] = [noMoments(), noMoments()];
  for (const value of [3, 4, 8]) {
    addGroup(single, value);
    addGroup(tenfold, 10 * value, 10);
  }
  expect(estimateMean(tenfold).stderr).toBeCloseTo(estimateMean(single).stderr, 12);
});

function runTest(draw, margin) {
  const moments = noMoments();
  while (moments.groups < 100_000 && !verdictOn(moments, margin)) addGroup(moments, draw());
  return { verdict: verdictOn(moments, margin), values: moments.groups };
}

const TRIALS = 3000;
// A true rate of 5% would stay below this in all but one set of trials in a thousand.
const FIVE_PERCENT = 0.05 + 3.1 * Math.sqrt((0.05 * 0.95) / TRIALS);

test.each([
  ["shot differences", 2, (random, mean) => mean + random.below(26) - random.below(26)],
  ["wins", 0.05, (random, mean) => Number(random.fraction() < 0.5 + mean) - 0.5],
])("the sequential test keeps its error rates on %s", (name, margin, draw) => {
  const random = new Random(name);
  const wrongShare = (mean, right) =>
    Array.from({ length: TRIALS }).filter(() => runTest(() => draw(random, mean), margin).verdict !== right)
      .length / TRIALS;
  expect(wrongShare(0, "within")).toBeLessThan(FIVE_PERCENT);
  expect(wrongShare(margin, "above")).toBeLessThan(FIVE_PERCENT);
  expect(wrongShare(-margin, "below")).toBeLessThan(FIVE_PERCENT);
});

test("the sequential test ends when one side always wins, and when the two are identical", () => {
  expect(runTest(() => 0.5, 0.01)).toEqual({ verdict: "above", values: 30 });
  expect(runTest(() => 0, 0.01)).toEqual({ verdict: "within", values: 30 });
});
