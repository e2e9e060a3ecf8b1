import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { everyCoinSequence, everyTeam } from "../../test/brute-force.ts";
import { ANY, expectAlike, holds, outcomesOf, rostersOf, ship } from "../../test/properties.ts";
import { exactOdds, orderedOdds, SIDES, TooMuchWork } from "../index.ts";

test("exact odds of given teams agree with every coin sequence", () => {
  holds(
    fc.property(rostersOf(ANY, 3), (teams) => {
      const odds = orderedOdds(teams);
      expectAlike(outcomesOf(odds, odds.stalemate), everyCoinSequence(teams));
    }),
  );
});

test("exact odds of random teams agree with every draw and coin sequence, at each size of a range", () => {
  holds(
    fc.property(rostersOf(ANY, 2), (rosters) => {
      for (const [index, odds] of exactOdds(rosters, 3).entries()) {
        const [rebels, imperials] = SIDES.map((side) => everyTeam(rosters[side], index + 1));
        const want = new Map();
        for (const rebel of rebels) {
          for (const imperial of imperials)
            everyCoinSequence({ rebel, imperial }, 1 / rebels.length / imperials.length, want);
        }
        expectAlike(outcomesOf(odds, odds.stalemate), want);
      }
    }),
    20,
  );
});

test("exact odds are refused past the work limit", () => {
  const random = new Random("varied");
  const varied = () => Array.from({ length: 300 }, () => ship(1 + random.below(1e6), 1 + random.below(1e9)));
  const rosters = { rebel: varied(), imperial: varied() };
  expect(() => exactOdds(rosters, 5)).toThrow(TooMuchWork);
  const [single] = exactOdds(rosters, 1);
  expect(single.rebel + single.imperial).toBeCloseTo(1, 9);
});
