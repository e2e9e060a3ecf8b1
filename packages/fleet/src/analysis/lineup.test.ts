import fc from "fast-check";
import { expect, test } from "vitest";
import { everyTeam } from "../../test/brute-force.ts";
import { ANY, chanceOf, counted, holds, rostersOf, ship, ships, spelledOut } from "../../test/properties.ts";
import { enemyOf, findLineup, SIDES } from "../index.ts";
import { searchLineups } from "./lineup.ts";

const queries = fc.record({
  rosters: rostersOf(ANY, 4, 3),
  side: fc.constantFrom(...SIDES),
  ships: fc.integer({ min: 1, max: 3 }),
  repeats: fc.boolean(),
  against: fc.option(ships(ANY, 4), { nil: undefined, freq: 2 }),
  seed: fc.constant("lineup"),
});

function check(query, lineup) {
  const { rosters, side, repeats, against } = query;
  const enemies = against ? [against] : everyTeam(rosters[enemyOf(side)], query.ships);
  const legal = everyTeam(rosters[side], query.ships).filter(
    (team) => repeats || new Set(team).size === team.length,
  );
  expect(legal.some((team) => team.every((member, place) => member === lineup.team[place]))).toBe(true);
  expect(lineup.winChance).toBeCloseTo(chanceOf(side, lineup.team, enemies), 12);
  expect(lineup.winChance).toBeCloseTo(Math.max(...legal.map((team) => chanceOf(side, team, enemies))), 12);
  return lineup;
}

test("a line-up on a small roster is proved, and equals brute force", () => {
  holds(fc.property(queries, (query) => check(query, findLineup(query)).proved));
});

test("a line-up found by local search alone equals brute force too", () => {
  holds(fc.property(queries, (query) => void check(query, searchLineups(query, { exhaustive: false }))));
});

test.each([true, false])("under a budget it equals brute force, with exhaustive search %s", (exhaustive) => {
  const costs = fc.array(fc.nat(5), { minLength: 3, maxLength: 3 });
  holds(
    fc.property(
      counted(ANY, 3),
      costs,
      ships(ANY, 2),
      fc.integer({ min: 5, max: 10 }),
      (lines, prices, imperial, budget) => {
        const rebel = lines.map((line, index) => ({ ...line, cost: prices[index] }));
        const query = { rosters: { rebel, imperial }, side: "rebel", ships: 3, budget, seed: "" };
        const { team, winChance, cost } = searchLineups(query, { exhaustive });
        const costOf = (members) => members.reduce((sum, member) => sum + member.cost, 0);
        const legal = [1, 2, 3]
          .flatMap((size) => everyTeam(spelledOut(rebel), size))
          .filter((each) => new Set(each).size === each.length && costOf(each) <= budget);
        const enemies = everyTeam(imperial, 3);
        expect(legal).toContainEqual(team);
        expect([cost, winChance]).toEqual([
          costOf(team),
          expect.closeTo(chanceOf("rebel", team, enemies), 12),
        ]);
        expect(winChance).toBeCloseTo(Math.max(...legal.map((each) => chanceOf("rebel", each, enemies))), 12);
      },
    ),
  );
});

test("a long line-up of one kind of ship is the only one there is", () => {
  const twins = { rebel: [ship(5, 5)], imperial: [ship(5, 5)] };
  expect(findLineup({ rosters: twins, side: "rebel", ships: 2400, repeats: true, seed: "" })).toMatchObject({
    winChance: expect.closeTo(0.5, 9),
    proved: true,
  });
});
