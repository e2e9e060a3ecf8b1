import { expect, test } from "vitest";
import { addGroup, noMoments, proportionInterval } from "../index.ts";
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
