import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { everyCoinSequence, everyTeam } from "../../test/brute-force.ts";
import {
  ANY,
  counted,
  drawsUpTo,
  expectAlike,
  holds,
  outcomesOf,
  rostersOf,
  ship,
  spelledOut,
} from "../../test/properties.ts";
import { battleOdds, exactOdds, orderedOdds, SIDES, TooMuchWork } from "../index.ts";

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

test("with counts, uneven sides and given teams, the odds agree with every draw and coin sequence", () => {
  const rosters = fc.record({ rebel: counted(ANY, 2), imperial: counted(ANY, 2) });
  holds(
    fc.property(fc.record({ rosters, ships: drawsUpTo(2) }), (matchup) => {
      const [rebels, imperials] = SIDES.map((side) => {
        const [roster, draw] = [spelledOut(matchup.rosters[side]), matchup.ships[side]];
        return draw === "in-order" ? [roster] : everyTeam(roster, draw);
      });
      const want = new Map();
      for (const rebel of rebels)
        for (const imperial of imperials)
          everyCoinSequence({ rebel, imperial }, 1 / rebels.length / imperials.length, want);
      const odds = battleOdds(matchup);
      expectAlike(outcomesOf(odds, odds.stalemate), want);
      expect([...outcomesOf(odds, 0).keys()].sort()).toEqual(
        [...new Set([...want.keys(), "stalemate"])].sort(),
      );
    }),
  );
});

test("teams longer than a node's eight scores follow the binomial law when every duel is a coin toss", () => {
  const rosters = { rebel: [ship(5, 5)], imperial: [ship(5, 5)] };
  const tosses = Array.from({ length: 49 }).reduce(
    (row) => [0, ...row].map((left, heads) => (left + (row[heads] ?? 0)) / 2),
    [1],
  );
  const atLeast21 = tosses.slice(21).reduce((sum, chance) => sum + chance);
  expect(battleOdds({ rosters, ships: { imperial: 21, rebel: 29 } }).rebel).toBeCloseTo(atLeast21, 13);
});

test("exact odds are refused past the work limit", () => {
  const random = new Random("varied");
  const varied = () => Array.from({ length: 300 }, () => ship(1 + random.below(1e6), 1 + random.below(1e9)));
  const rosters = { rebel: varied(), imperial: varied() };
  expect(() => exactOdds(rosters, 5)).toThrow(TooMuchWork);
  const [single] = exactOdds(rosters, 1);
  expect(single.rebel + single.imperial).toBeCloseTo(1, 9);
});
