import { expect, test } from "vitest";
import { Random } from "./index.ts";

/** Pearson's statistic against equal shares, as standard deviations above its mean. */
function unevenness(draws, kinds) {
  const counts = new Map();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const share = draws.length / kinds;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, 0);
  return (chiSquared - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}
const times = (length, draw) => Array.from({ length }, (_, index) => draw(index));

test("a seed and names give the same numbers in every release", () => {
  const random = new Random("frozen", "stream", 1);
  expect(times(4, () => random.below(1000))).toMatchInlineSnapshot(`
    [
      517,
      322,
      868,
      807,
    ]
  `);
});

test("the first draws of consecutively named streams are even and unrelated", () => {
  const first = (index) => new Random("seed", index).below(10);
  expect(
    unevenness(
      times(20_000, (index) => first(2 * index) * 10 + first(2 * index + 1)),
      100,
    ),
  ).toBeLessThan(4);
});

test("a bound that doesn't divide 2^32 favours no number", () => {
  const random = new Random("thirds");
  expect(
    unevenness(
      times(9000, () => random.below(3 * 2 ** 30) % 3),
      3,
    ),
  ).toBeLessThan(4);
});

test("every order is as likely in a shuffle", () => {
  const random = new Random("shuffle");
  expect(
    unevenness(
      times(12_000, () => random.shuffled([1, 2, 3, 4]).join()),
      24,
    ),
  ).toBeLessThan(4);
});

test("weighted choices follow their weights", () => {
  const random = new Random("weights");
  const draws = times(10_000, () => random.weighted([1, 0, 3]));
  expect(draws).not.toContain(1);
  expect(draws.filter((index) => index === 2).length / draws.length).toBeCloseTo(0.75, 1);
});

test("picking from nothing is an error", () => {
  expect(() => new Random("none").pick([])).toThrow(RangeError);
});
