import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { addGroup, anytimeInterval, noMoments, verdictOn } from "../index.ts";

const SHOTS = { reach: 83, groupSize: 1 };
const noise = (random) => random.below(26) - random.below(26);

/** Looks after each of the first groups, and then a little less often. */
function* looks(drawGroup, bounds, groups) {
  const moments = noMoments();
  for (let nextLook = 1; moments.groups < groups; ) {
    addGroup(moments, ...[drawGroup()].flat());
    if (moments.groups < nextLook) continue;
    nextLook *= 1.15;
    yield { ...anytimeInterval(moments, bounds), groups: moments.groups };
  }
}

function runTest(drawGroup, bounds, margin) {
  for (const look of looks(drawGroup, bounds, 1e5))
    if (verdictOn(look, margin)) return { verdict: verdictOn(look, margin), groups: look.groups };
  return {};
}

test.each([
  ["ordinary gaps", SHOTS, 2, (random) => 2 + noise(random)],
  ["a rare large gap", SHOTS, 0.03 * 35, (random) => (random.fraction() < 0.03 ? 35 : 0)],
  ["the rarest gap of all", SHOTS, 0.83, (random) => (random.fraction() < 0.01 ? 83 : 0)],
  ["lopsided wins", { reach: 1, groupSize: 1 }, 0.9, (random) => (random.fraction() < 0.95 ? 1 : -1)],
  [
    "matches that one side learns to sweep",
    { reach: 1, groupSize: 10 },
    0,
    (random) => [random.coin() ? 10 : -10, 10],
  ],
  [
    "matches cut short by forfeits",
    { reach: 83, groupSize: 4 },
    1,
    (random) => {
      const games = 1 + random.below(4);
      return [games * (1 + noise(random)), games];
    },
  ],
])("the interval holds the mean at every look, 95 times in 100: %s", (name, bounds, mean, draw) => {
  const random = new Random(name);
  const misses = Array.from({ length: 400 }).filter(() =>
    [...looks(() => draw(random), bounds, 1500)].some(({ low, high }) => mean < low || mean > high),
  );
  expect(misses.length).toBeLessThanOrEqual(20);
});

test("a clear gap is settled quickly", () => {
  const random = new Random("clear");
  const runs = Array.from({ length: 50 }, () => runTest(() => 6 + noise(random), SHOTS, 0.5));
  expect(runs.filter(({ verdict }) => verdict !== "above")).toEqual([]);
  expect(runs.reduce((sum, { groups }) => sum + groups, 0) / runs.length).toBeLessThan(150);
  expect(runTest(() => -1, { reach: 1, groupSize: 1 }, 0.1)).toEqual({
    verdict: "below",
    groups: expect.toSatisfy((groups) => groups < 25),
  });
});

test("equals are called close only once a rare gap would have shown", () => {
  const { verdict, groups } = runTest(() => 0, SHOTS, 1);
  expect(verdict).toBe("within");
  // A gap of 83 in one game of 83 hides for this long once in 40 times.
  expect(groups).toBeGreaterThan(83 * Math.log(40));
  expect(groups).toBeLessThan(600);
});
