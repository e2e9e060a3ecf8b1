import { makeRules } from "@flotilla/engine";
import { expect, test } from "vitest";
import { BuiltInEntrant } from "../entrants/built-in.ts";
import { playFixture } from "./play-fixture.ts";
import { fixtures, roundRobin } from "./schedule.ts";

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
  class Watched extends BuiltInEntrant {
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
    { tournament, fixture: { pair: 0, firstMatch: 0, matches: 2 }, pairing: [0, 1] },
    [new Watched("expert"), new BuiltInEntrant("random")],
    { isDue: () => false },
  );
  expect([leads[0].sum, leads[0].sumSquared]).toEqual([0, 2]);
  expect(remembered).toEqual([false, true, true, false, true, true]);
});
