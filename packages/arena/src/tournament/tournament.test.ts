import { addGroup, noMoments } from "@flotilla/batch";
import { makeRules } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { BuiltIn } from "../contender.ts";
import { pairResult, rate } from "./elo.ts";
import { playFixture } from "./play-fixture.ts";
import { fixtures, roundRobin } from "./schedule.ts";

function resultOf(pairing, winsByMatch, games) {
  const lead = noMoments();
  for (const wins of winsByMatch) addGroup(lead, 2 * wins - games, games);
  return pairResult(pairing, lead);
}

test.each([2, 3, 4, 7, 8])(
  "among %i players every pair meets equally, and nobody gets far ahead",
  (players) => {
    const pairings = roundRobin(players);
    expect(new Set(pairings.map(String)).size).toBe((players * (players - 1)) / 2);
    const played = Array(players).fill(0);
    for (const { pair, matches } of fixtures(pairings.length, 5, 1)) {
      for (const player of pairings[pair]) played[player] += matches;
      expect(Math.max(...played) - Math.min(...played)).toBeLessThanOrEqual(2);
    }
    expect(played).toEqual(Array(players).fill(5 * (players - 1)));
  },
);

test("the first move alternates, across matches too, and memory ends with the match", async () => {
  const remembered = [];
  class Watched extends BuiltIn {
    startGame(rules, seed) {
      remembered.push(this.memory !== undefined);
      return super.startGame(rules, seed);
    }
  }
  // On one square, whoever moves first wins.
  const tournament = {
    rules: makeRules({ rows: 1, cols: 1, fleet: [1] }),
    seed: "",
    entrants: [{}, {}],
    games: 3,
  };
  const { leads } = await playFixture(
    { tournament, fixture: { pair: 0, firstMatch: 0, matches: 2 } },
    [new Watched("expert"), new BuiltIn("random")],
    { isDue: () => false },
  );
  expect([leads[0].sum, leads[0].sumSquared]).toEqual([0, 2]);
  expect(remembered).toEqual([false, true, true, false, true, true]);
});

test("three wins in four are 191 Elo, and a clean sweep is finite", () => {
  const [strong, weak] = rate(2, [resultOf([0, 1], Array(100).fill(750), 1000)]);
  expect(strong.elo - weak.elo).toBeCloseTo(400 * Math.log10(3), 1);
  const [{ elo, interval }] = rate(2, [resultOf([0, 1], Array(20).fill(10), 10)]);
  expect([interval.low > 0, interval.low < elo, Number.isFinite(interval.high)]).toEqual([true, true, true]);
});

test.each([
  ["independent games", 0],
  ["matches that swing as a whole", 0.22],
])("Elo intervals cover the truth about 95 times in 100, with %s", (name, swing) => {
  const random = new Random(name);
  const truth = [100, 0, -100];
  const trials = 600;
  const covered = Array.from({ length: trials }).filter(() => {
    const results = roundRobin(3).map(([a, b]) => {
      const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
      const match = (drift) =>
        Array.from({ length: 20 }).filter(() => random.fraction() < chance + drift).length;
      return resultOf(
        [a, b],
        Array.from({ length: 15 }, () => match(swing * (random.coin() ? 1 : -1))),
        20,
      );
    });
    const [{ interval }] = rate(3, results);
    return interval.low < truth[0] && truth[0] < interval.high;
  });
  expect(covered.length / trials).toBeGreaterThan(0.925);
  expect(covered.length / trials).toBeLessThan(0.99);
});
