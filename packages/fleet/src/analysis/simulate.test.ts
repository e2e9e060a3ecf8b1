import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ANY,
  ARMED,
  counted,
  drawsUpTo,
  expectAlike,
  holds,
  outcomesOf,
  ship,
} from "../../test/properties.ts";
import { battleOdds } from "../index.ts";

import { queueBattles } from "../rules/duel/queue-battles.ts";
import { vectorBattles } from "../rules/duel/vector-battles.ts";

function expectExactOdds(path, matchup, runs, seed) {
  const tally = path(matchup)(runs, new Random(seed));
  const odds = battleOdds(matchup);
  const fiveErrors = (chance) =>
    (5 * Math.sqrt(Math.abs(chance * (1 - chance)) * runs) + (chance > 0 ? 3 : 0)) / runs + 1e-12;
  expectAlike(outcomesOf(tally, tally.stalemates, runs), outcomesOf(odds, odds.stalemate), fiveErrors);
}

const size = fc.integer({ min: 1, max: 6 });

test.each([
  ["queue", queueBattles, ANY, drawsUpTo(6), 5000],
  ["vector", vectorBattles, ARMED, fc.record({ rebel: size, imperial: size }), 200_001],
])("the %s path samples the exact odds", (_, path, imperialAttacks, draws, runs) => {
  const rosters = fc.record({ rebel: counted(ANY, 7), imperial: counted(imperialAttacks, 7) });
  holds(
    fc.property(fc.record({ rosters, ships: draws }), fc.string(), (matchup, seed) =>
      expectExactOdds(path, matchup, runs, seed),
    ),
    40,
  );
});

test("the kernel is exact at its largest figures and counts, with either side unarmed", () => {
  const most = 4_000_000;
  const armed = [ship(1, most), ship(3, most / 2 - 1), ship(most - 1, most)];
  const others = [
    { ...ship(1, most), count: 999_999_937 },
    { ...ship(most, most - 1), count: 7e8 },
    { ...ship(0, 9), count: 3e8 },
  ];
  for (const [rebel, imperial] of [
    [armed, others],
    [others, armed],
  ])
    expectExactOdds(vectorBattles, { rosters: { rebel, imperial }, ships: 2 }, 500_000, "large");
  expect(
    vectorBattles({ rosters: { rebel: armed, imperial: [ship(1, most + 1)] }, ships: 2 }),
  ).toBeUndefined();
});

test("a ship far rarer than one column is drawn as often as it should be", () => {
  const rebel = [{ ...ship(1, 1), count: 70_000 }, ship(9, 99), { ...ship(1, 2), count: 30_000 }];
  expectExactOdds(
    vectorBattles,
    { rosters: { rebel, imperial: [ship(5, 5)] }, ships: 1 },
    20_000_000,
    "rare",
  );
});
