import { Random } from "@flotilla/random";
import { Tqueue } from "@flotilla/tqueue";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { queueBattles } from "./batch/queue-battles.ts";
import { tableBattles } from "./batch/table-battles.ts";
import { fight } from "./battle.ts";
import { searchLineups } from "./exact/lineup.ts";
import {
  enemyOf,
  exactOdds,
  findLineup,
  orderedOdds,
  rankShips,
  runsPast,
  SIDES,
  TooMuchWork,
} from "./index.ts";
import { everyCoinSequence, everyTeam } from "./testing.ts";

const ship = (attack, defense) => ({
  name: `${attack}/${defense}`,
  type: attack > 3 ? "Heavy" : "Light",
  attack,
  defense,
});
const ships = (attacks, maxLength, minLength = 1) =>
  fc.array(
    fc.tuple(fc.constantFrom(...attacks), fc.integer({ min: 1, max: 7 })).map((pair) => ship(...pair)),
    { minLength, maxLength },
  );
const rostersOf = (attacks, maxLength, minLength) =>
  fc.record({ rebel: ships(attacks, maxLength, minLength), imperial: ships(attacks, maxLength, minLength) });
const ARMED = [2, 3, 4, 7];
const ANY = [0, ...ARMED];
const holds = (property, numRuns = 60) => fc.assert(property, { seed: 2, numRuns });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function outcomesOf({ survivors }, stalemate, scale = 1) {
  const wins = SIDES.flatMap((side) =>
    Object.entries(survivors[side]).map(([left, n]) => [`${side} ${left}`, n / scale]),
  );
  return new Map([...wins, ["stalemate", stalemate / scale]]);
}

function expectAlike(got, want, tolerance = () => 1e-12) {
  for (const result of new Set([...got.keys(), ...want.keys()])) {
    const chance = want.get(result) ?? 0;
    expect(Math.abs((got.get(result) ?? 0) - chance), result).toBeLessThanOrEqual(tolerance(chance));
  }
}

describe("a narrated battle", () => {
  const teams = (rebel, imperial) => ({ rebel: new Tqueue(rebel), imperial: new Tqueue(imperial) });

  test("tosses a coin each round, lets a survivor strike back, and keeps damage", () => {
    const coins = [true, false, false];
    const events = [...fight(teams([ship(3, 6)], [ship(2, 5), ship(2, 9)]), { coin: () => coins.shift() })];
    expect(events.map((event) => event.winner ?? `${event.side} ${event.defenseLeft}`)).toEqual([
      ...["rebel 2", "imperial 4"],
      ...["imperial 2", "rebel 0"],
      ...["imperial 0", "imperial"],
    ]);
  });

  test("ends when two unarmed ships meet", () => {
    expect([...fight(teams([ship(0, 1)], [ship(0, 1)]), new Random(""))]).toEqual([
      { type: "end", winner: "stalemate" },
    ]);
  });

  test("is known to be too long without being fought to the end", () => {
    const mirror = (defense) => ({
      rosters: { rebel: [ship(1, defense)], imperial: [ship(1, defense)] },
      ships: 1,
    });
    expect([1e9, 51, 50].map((defense) => runsPast(mirror(defense), "", 100))).toEqual([true, true, false]);
  });
});

describe("exact odds", () => {
  test("of given teams agree with every coin sequence", () => {
    holds(
      fc.property(rostersOf(ANY, 3), (teams) => {
        const odds = orderedOdds(teams);
        expectAlike(outcomesOf(odds, odds.stalemate), everyCoinSequence(teams));
      }),
    );
  });

  test("of random teams agree with every draw and coin sequence, at each size of a range", () => {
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

  test("are refused past the work limit", () => {
    const random = new Random("varied");
    const varied = () =>
      Array.from({ length: 300 }, () => ship(1 + random.below(1e6), 1 + random.below(1e9)));
    const rosters = { rebel: varied(), imperial: varied() };
    expect(() => exactOdds(rosters, 5)).toThrow(TooMuchWork);
    const [single] = exactOdds(rosters, 1);
    expect(single.rebel + single.imperial).toBeCloseTo(1, 9);
  });
});

test.each([
  [
    "queue",
    ANY,
    10_000,
    (rosters, size, runs, random) => queueBattles({ rosters, ships: size }, runs, random),
  ],
  ["table", ARMED, 200_001, (rosters, size, runs, random) => tableBattles(rosters, size)(runs, random)],
])("the %s path samples the exact odds", (_, attacks, runs, simulate) => {
  holds(
    fc.property(rostersOf(attacks, 7), fc.integer({ min: 1, max: 6 }), fc.string(), (rosters, size, seed) => {
      const tally = simulate(rosters, size, runs, new Random(seed));
      const odds = exactOdds(rosters, size).at(-1);
      const fiveErrors = (chance) =>
        (5 * Math.sqrt(Math.abs(chance * (1 - chance)) * runs) + (chance > 0 ? 3 : 0)) / runs;
      expectAlike(outcomesOf(tally, tally.stalemates, runs), outcomesOf(odds, odds.stalemate), fiveErrors);
    }),
    30,
  );
});

const chanceOf = (side, team, enemies) =>
  mean(enemies.map((enemy) => orderedOdds({ [side]: team, [enemyOf(side)]: enemy })[side]));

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

describe("a line-up", () => {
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

  test("on a small roster is proved, and equals brute force", () => {
    holds(fc.property(queries, (query) => check(query, findLineup(query)).proved));
  });

  test("found by local search alone equals brute force too", () => {
    holds(fc.property(queries, (query) => void check(query, searchLineups(query, { exhaustive: false }))));
  });
});
