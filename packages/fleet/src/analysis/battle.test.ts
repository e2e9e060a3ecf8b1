import { Random } from "@flotilla/random";
import { Tqueue } from "@flotilla/tqueue";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ANY, counted, drawsUpTo, holds, ship, spelledOut } from "../../test/properties.ts";
import { hasMoreAttacksThan } from "../index.ts";
import { fightDuels } from "../rules/duel/fight.ts";
import { startBattle } from "./battle.ts";

const teams = (rebel, imperial) => ({ rebel: new Tqueue(rebel), imperial: new Tqueue(imperial) });

test("a narrated battle tosses a coin each round, lets a survivor strike back, and keeps damage", () => {
  const coins = [true, false, false];
  const events = [
    ...fightDuels(teams([ship(3, 6)], [ship(2, 5), ship(2, 9)]), { coin: () => coins.shift() }),
  ];
  expect(events.map((event) => event.winner ?? `${event.side} ${event.defenseLeft}`)).toEqual([
    ...["rebel 2", "imperial 4"],
    ...["imperial 2", "rebel 0"],
    ...["imperial 0", "imperial"],
  ]);
});

test("a narrated battle ends when two unarmed ships meet", () => {
  expect([...fightDuels(teams([ship(0, 1)], [ship(0, 1)]), new Random(""))]).toEqual([
    { type: "end", winner: "stalemate" },
  ]);
});

test("a narrated battle is known to be too long without being fought to the end", () => {
  const mirror = (defense) => ({
    rosters: { rebel: [ship(1, defense)], imperial: [ship(1, defense)] },
    ships: 1,
  });
  expect([1e9, 51, 50].map((defense) => hasMoreAttacksThan(mirror(defense), "", 100))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a counted line fights as that many equal lines, seed for seed", () => {
  holds(
    fc.property(counted(ANY, 3), counted(ANY, 3), drawsUpTo(4), (rebel, imperial, ships) => {
      const story = (rosters) => [...startBattle({ rosters, ships }, "seed").events];
      expect(story({ rebel, imperial })).toEqual(
        story({ rebel: spelledOut(rebel), imperial: spelledOut(imperial) }),
      );
    }),
  );
});
