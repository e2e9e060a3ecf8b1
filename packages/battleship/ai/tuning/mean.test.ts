import { Random } from "@flotilla/random";
import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { meanWithError } from "./mean.ts";

test("the interval of only three values holds the true mean 95% of the time", () => {
  const random = new Random("coverage");
  const nearlyNormal = () => 10 * (sum(range(12), () => random.fraction()) - 6);
  const held = range(4000).filter(() => {
    const [mean, margin] = meanWithError(range(3).map(nearlyNormal)).split(" ± ").map(Number);
    return Math.abs(mean) <= margin;
  });
  expect(held.length / 4000).toBeCloseTo(0.95, 1.5);
});
