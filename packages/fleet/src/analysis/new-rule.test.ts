import { expect, onTestFinished, test } from "vitest";
import { marginOf } from "../chances.ts";
import {
  battleOdds,
  costMatrix,
  findLineup,
  parseRoster,
  parseSheet,
  rankShips,
  sweepOdds,
} from "../index.ts";
import { RULES, ruleOf } from "../rules/index.ts";

/** A coin picks a side, whose front ship destroys the enemy's if its attack is above that ship's armor. */
RULES.toss = {
  name: "toss",
  stats: ["attack", "defense", "armor"],
  rollsDice: false,
  endings: ["rebel", "imperial", "stalemate"],
  hasRounds: false,
  keepsFileOrder: false,
  isSymmetric: true,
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
  parseSheet(["name,attack,defense,armor,shots", ...lines].join("\n"), { rule: "toss" });
const rosters = { imperial: read("Gnat,2,1,0,9").ships, rebel: read("Wasp,1,1,0,9", "Ark,1,1,2,9").ships };

test("a roster is read for just the stats that a new rule lists", () => {
  const { ships, notes } = read("Ark,1,1,2,9");
  expect(ships).toEqual([{ name: "Ark", type: "", attack: 1, defense: 1, armor: 2 }]);
  expect(notes).toEqual(["This column is not used: shots. With --rule volley, shots would count."]);
  expect(() => read("Ark,d6,1,2,9")).toThrow(/only the volley rule rolls dice/);
});

test("a rule that gives only its fight answers every question, by sampling", () => {
  const matchup = { rosters, ships: 1, rule: "toss" };
  // The Ark can't be pierced and always wins, and the Wasp wins half its battles.
  const odds = battleOdds(matchup);
  expect(Math.abs(odds.rebel - 0.75)).toBeLessThan(2 * marginOf(odds, "rebel"));
  expect(rankShips(rosters, 1, { rule: "toss" }).rebel.ships[0]).toMatchObject({
    name: "Ark",
    winChance: expect.closeTo(1),
  });
  expect(findLineup({ ...matchup, side: "rebel", seed: "s" }).team).toMatchObject([{ name: "Ark" }]);
  // With an attack of 3 the Gnat pierces the Ark too, so every battle goes by the coin.
  const [, even] = sweepOdds(matchup, { vary: ["imperial:attack=2..3"] }).points;
  expect(Math.abs(even.rebel - 0.5)).toBeLessThan(2 * marginOf(even, "rebel"));
});

test("a matrix gives twins an even score under a rule that favours one side", () => {
  RULES.uneven = {
    ...RULES.toss,
    name: "uneven",
    isSymmetric: false,
    *fight(_, random) {
      yield { type: "end", winner: random.fraction() < 0.9 ? "rebel" : "imperial" };
    },
  };
  onTestFinished(() => void delete RULES.uneven);
  const ships = [{ name: "Twin", type: "", attack: 1, defense: 1, cost: 1 }];
  const query = { factions: ["A", "B"].map((name) => ({ name, ships })), budget: 1, rule: "uneven" };
  const covered = Array.from({ length: 200 }, (_, seed) => {
    const { score, margin } = costMatrix({ ...query, precision: 0.05, seed: `${seed}` });
    expect(margin[0][1]).toBeLessThan(0.025);
    return Math.abs(score[0][1] - 0.5) <= margin[0][1];
  });
  expect(covered.filter(Boolean).length).toBeGreaterThan(180);
});

test("a matchup whose rule is null gets the default rule", () => {
  const ships = parseRoster("A,T,3,7");
  expect(ruleOf({ rosters: { rebel: ships, imperial: ships }, rule: null }).name).toBe("duel");
});
