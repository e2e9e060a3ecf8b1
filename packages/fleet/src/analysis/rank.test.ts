import fc from "fast-check";
import { expect, test } from "vitest";
import { everyTeam } from "../../test/brute-force.ts";
import { ANY, chanceOf, holds, mean, rostersOf, ship } from "../../test/properties.ts";
import { bySide, enemyOf, exactOdds, rankShips, SIDES } from "../index.ts";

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

test.each(["in-order", 2])(
  "against a Rebel team of %s, worth for cost is what a ship adds to a team one ship short",
  (rebel) => {
    holds(
      fc.property(rostersOf(ANY, 3, 2), (plain) => {
        const rosters = bySide((side) =>
          plain[side].map((line, index) => ({ ...line, name: `${index}`, cost: 4 })),
        );
        const ranks = rankShips(rosters, { rebel, imperial: 3 });
        const rebels = rebel === 2 ? everyTeam(rosters.rebel, 2) : [rosters.rebel];
        const rests = {
          imperial: () => everyTeam(rosters.imperial, 2),
          rebel: ({ name }) =>
            rebel === 2 ? everyTeam(rosters.rebel, 1) : [rosters.rebel.toSpliced(name, 1)],
        };
        for (const [side, enemies] of [
          ["rebel", everyTeam(rosters.imperial, 3)],
          ["imperial", rebels],
        ]) {
          for (const leader of ranks[side].ships) {
            const chance = (front) =>
              mean(rests[side](leader).map((rest) => chanceOf(side, [...front, ...rest], enemies)));
            expect(leader.winChance).toBeCloseTo(chance([leader]), 12);
            expect(leader.worthForCost).toBeCloseTo((chance([leader]) - chance([])) / 4, 12);
          }
        }
      }),
      15,
    );
  },
);

test("a ship is beaten by one that is no worse in anything, but not by its twin", () => {
  const rebel = [
    [5, 5, 3],
    [5, 5, 3],
    [5, 4, 3],
    [9, 1, 3],
    [4, 4, 2],
    [4, 4, 9],
  ].map(([attack, defense, cost], index) => ({ ...ship(attack, defense), name: `${index}`, cost }));
  const { ships } = rankShips({ rebel, imperial: [ship(2, 7)] }, 2).rebel;
  expect(
    Object.fromEntries(ships.flatMap(({ name, beatenBy }) => (beatenBy ? [[name, beatenBy]] : []))),
  ).toEqual({ 2: "0", 5: "4" });
});

test("past the exact method's limit, ships are ranked by sampling, with a margin", () => {
  const rosters = { rebel: [ship(5, 5), ship(1, 1)], imperial: [ship(5, 5)] };
  const { margin, ships } = rankShips(rosters, 30_000).rebel;
  expect([margin > 0, ships.length]).toEqual([true, 2]);
});

test("progress rises steadily to the end", () => {
  const shares = [];
  rankShips({ rebel: [ship(5, 5)], imperial: [ship(2, 7)] }, 50, {
    onProgress: (share) => shares.push(share),
  });
  expect([shares.toSorted((a, b) => a - b), shares.at(-1)]).toEqual([shares, 1]);
});
