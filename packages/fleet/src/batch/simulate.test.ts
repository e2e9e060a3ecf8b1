import { Random } from "@flotilla/random";
import fc from "fast-check";
import { test } from "vitest";
import { ANY, ARMED, expectAlike, holds, outcomesOf, rostersOf } from "../../test/properties.ts";
import { exactOdds } from "../index.ts";
import { queueBattles } from "./queue-battles.ts";
import { tableBattles } from "./table-battles.ts";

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
