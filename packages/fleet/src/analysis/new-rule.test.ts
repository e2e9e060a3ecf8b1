import { expect, test } from "vitest";
import { marginOf } from "../chances.ts";
import { battleOdds, findLineup, parseRoster, parseSheet, rankShips, sweepOdds } from "../index.ts";
import { RULES, ruleOf } from "../rules/index.ts";

/** A coin picks a side, whose front ship destroys the enemy's if its attack is above that ship's armor. */
RULES.ambush = {
  name: "ambush",
  stats: ["attack", "defense", "armor"],
  rollsDice: false,
  endings: ["rebel", "imperial", "stalemate"],
  hasRounds: false,
  keepsFileOrder: false,
  *fight(teams, random) {
    while (teams.rebel.front && teams.imperial.front) {
      const [side, enemy] = random.coin() ? ["rebel", "imperial"] : ["imperial", "rebel"];
      const [attacker, target] = [teams[side].front, teams[enemy].front];
      const pierces = attacker.attack > (target.armor ?? 0);
      if (!pierces && target.attack <= (attacker.armor ?? 0))
        return yield { type: "end", winner: "stalemate" };
      if (pierces) teams[enemy].dequeue();
      yield { type: "attack", side, attacker, target, defenseLeft: pierces ? 0 : target.defense };
    }
    yield { type: "end", winner: teams.rebel.isEmpty ? "imperial" : "rebel" };
  },
};

const read = (...lines) =>
  parseSheet(["name,attack,defense,armor,shots", ...lines].join("\n"), { rule: "ambush" });
const rosters = { imperial: read("Gnat,2,1,0,9").ships, rebel: read("Wasp,1,1,0,9", "Ark,1,1,2,9").ships };

test("a roster is read for just the stats that a new rule lists", () => {
  const { ships, notes } = read("Ark,1,1,2,9");
  expect(ships).toEqual([{ name: "Ark", type: "", attack: 1, defense: 1, armor: 2 }]);
  expect(notes).toEqual(["This column is not used: shots. With --rule volley, shots would count."]);
  expect(() => read("Ark,d6,1,2,9")).toThrow(/only the volley rule rolls dice/);
});

test("a rule that gives only its fight answers every question, by sampling", () => {
  const matchup = { rosters, ships: 1, rule: "ambush" };
  // The Ark can't be pierced and always wins, and the Wasp wins half its battles.
  const odds = battleOdds(matchup);
  expect(Math.abs(odds.rebel - 0.75)).toBeLessThan(2 * marginOf(odds, "rebel"));
  expect(rankShips(rosters, 1, { rule: "ambush" }).rebel.ships[0]).toMatchObject({
    name: "Ark",
    winChance: expect.closeTo(1),
  });
  expect(findLineup({ ...matchup, side: "rebel", seed: "s" }).team).toMatchObject([{ name: "Ark" }]);
  // With an attack of 3 the Gnat pierces the Ark too, so every battle goes by the coin.
  const [, even] = sweepOdds(matchup, { vary: ["imperial:attack=2..3"] }).points;
  expect(Math.abs(even.rebel - 0.5)).toBeLessThan(2 * marginOf(even, "rebel"));
});

test("a matchup whose rule is null gets the default rule", () => {
  const ships = parseRoster("A,T,3,7");
  expect(ruleOf({ rosters: { rebel: ships, imperial: ships }, rule: null }).name).toBe("duel");
});
