import { addGroup, noMoments } from "@flotilla/batch";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { rate } from "./elo.ts";
import { pairResult } from "./pair-result.ts";
import { roundRobin } from "./schedule.ts";

function resultOf(pairing, winsByMatch, games) {
  const lead = noMoments();
  for (const wins of winsByMatch) addGroup(lead, 2 * wins - games, games);
  return pairResult(pairing, lead);
}

test("three wins in four are 191 Elo, and a clean sweep is finite", () => {
  const [strong, weak] = rate(2, [resultOf([0, 1], Array(100).fill(750), 1000)]);
  expect(strong.elo - weak.elo).toBeCloseTo(400 * Math.log10(3), 1);
  const [{ elo, interval }] = rate(2, [resultOf([0, 1], Array(20).fill(10), 10)]);
  expect([interval.low > 0, interval.low < elo, Number.isFinite(interval.high)]).toEqual([true, true, true]);
});

test("with no result, any rating is possible", () => {
  expect(rate(2, [resultOf([0, 1], [], 1)])[0].interval.high).toBeGreaterThan(2000);
});

const spread = (players, range) =>
  Array.from({ length: players }, (_, player) => range * (player / (players - 1) - 0.5));

test.each([
  { name: "independent games", truth: [100, 0, -100], games: 20, matches: 15, most: 0.99 },
  {
    name: "matches that swing as a whole",
    truth: [100, 0, -100],
    games: 20,
    matches: 15,
    swing: 0.22,
    most: 0.99,
  },
  { name: "24 equals, one game a pair", truth: spread(24, 0), games: 1, matches: 1, most: 0.99 },
  { name: "24 unequal players, one game a pair", truth: spread(24, 800), games: 1, matches: 1, most: 0.99 },
  { name: "one player far behind", truth: [260, 240, -500], games: 10, matches: 20 },
  { name: "two equals, five games", truth: [0, 0], games: 1, matches: 5 },
  { name: "four players, two games a pair", truth: spread(4, 400), games: 1, matches: 2 },
  {
    name: "a few matches, each won whole by whoever learns first",
    truth: spread(6, 0),
    games: 10,
    matches: 3,
    swing: 0.5,
  },
])(
  "Elo intervals cover the truth about 95 times in 100, with $name",
  ({ name, truth, games, matches, swing = 0, most = 1 }) => {
    const random = new Random(name);
    const covered = Array.from({ length: Math.ceil(2400 / truth.length) }).flatMap(() => {
      const results = roundRobin(truth.length).map(([a, b]) => {
        const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
        const match = (drift) =>
          Array.from({ length: games }).filter(() => random.fraction() < chance + drift).length;
        return resultOf(
          [a, b],
          Array.from({ length: matches }, () => match(random.coin() ? swing : -swing)),
          games,
        );
      });
      return rate(truth.length, results).map(
        ({ interval }, player) => interval.low < truth[player] && truth[player] < interval.high,
      );
    });
    const share = covered.filter(Boolean).length / covered.length;
    expect(share).toBeGreaterThan(0.935);
    expect(share).toBeLessThanOrEqual(most);
  },
);
