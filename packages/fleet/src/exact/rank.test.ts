import fc from "fast-check";
import { expect, test } from "vitest";
import { everyTeam } from "../../test/brute-force.ts";
import { ANY, chanceOf, holds, mean, rostersOf, ship } from "../../test/properties.ts";
import { enemyOf, exactOdds, rankShips, SIDES } from "../index.ts";

test("a ship's rank is its side's chance over every team that it leads", () => {
  holds(
    fc.property(
      rostersOf(ANY, 3),
      fc.constantFrom(...SIDES),
      fc.integer({ min: 1, max: 3 }),
      (rosters, side, size) => {
        const ranking = rankShips(rosters, size)[side];
        const enemies = everyTeam(rosters[enemyOf(side)], size);
        for (const leader of ranking.ships) {
          const chances = everyTeam(rosters[side], size - 1).map((rest) =>
            chanceOf(side, [leader, ...rest], enemies),
          );
          expect(leader.winChance).toBeCloseTo(mean(chances), 12);
        }
        expect(ranking.baseline).toBeCloseTo(exactOdds(rosters, size).at(-1)[side], 12);
        expect(ranking.types.reduce((sum, type) => sum + type.ships * type.gain, 0)).toBeCloseTo(0, 12);
      },
    ),
  );
});

test("the limit counts each state's cost, which is most of the work with tiny rosters", () => {
  const twins = { rebel: [ship(5, 5)], imperial: [ship(5, 5)] };
  expect(() => rankShips(twins, 30_000)).toThrow(/stop at 22360 ships/);
});

test("progress rises steadily to the end", () => {
  const shares = [];
  rankShips({ rebel: [ship(5, 5)], imperial: [ship(2, 7)] }, 50, {
    onProgress: (share) => shares.push(share),
  });
  expect([shares.toSorted((a, b) => a - b), shares.at(-1)]).toEqual([shares, 1]);
});
