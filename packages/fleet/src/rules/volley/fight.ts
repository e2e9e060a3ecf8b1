import type { Random } from "@flotilla/random";
import { sum } from "d3-array";
import { roll } from "../../dice.ts";
import { bySide, enemyOf, FILE_ORDER, SIDES, type Side } from "../../ship.ts";
import { bonusAgainst } from "../../stats.ts";
import type { Teams } from "../../teams.ts";
import type { BattleEvent } from "../rule.ts";
import { canHarm, checkLength, endingWith, hitDamage, type Profile, profileOf } from "./profile.ts";

type Chance = Pick<Random, "below" | "fraction">;

/** The plain version of the volley rule, shot by shot. The batch and the exact odds are tested against it. */
export function* fightVolleys(teams: Teams, random: Chance, limit?: number): Generator<BattleEvent, void> {
  const profiles = new Map(
    SIDES.flatMap((side) => [...new Set(teams[side])].map((ship) => [ship, profileOf(ship)])),
  );
  const afloat = (side: Side): Profile[] => [...teams[side]].map((ship) => profiles.get(ship) as Profile);
  const absorbLeft = { ...bySide((side) => sum(afloat(side), ({ absorb }) => absorb)) };
  /** The damage that each side's front ship has taken. */
  const damageTaken = { rebel: 0, imperial: 0 };

  function* fire(side: Side, attacker: Profile, round: number): Generator<BattleEvent, void> {
    const enemy = enemyOf(side);
    for (let shots = roll(attacker.shots, random); shots > 0 && teams[enemy].front; shots--) {
      const target = profiles.get(teams[enemy].front) as Profile;
      const isHit = random.fraction() < attacker.accuracy;
      const result = !isHit ? "miss" : absorbLeft[enemy] > 0 ? "absorbed" : "hit";
      if (result === "absorbed") absorbLeft[enemy]--;
      const bonus = bonusAgainst(attacker.ship, target.ship.type);
      const damage = result === "hit" ? hitDamage(roll(attacker.attack, random), bonus, target.armor) : 0;
      damageTaken[enemy] += damage;
      const defenseLeft = Math.max(0, target.hitPoints - damageTaken[enemy]);
      if (defenseLeft === 0) {
        teams[enemy].dequeue();
        damageTaken[enemy] = 0;
      }
      yield {
        type: "attack",
        side,
        attacker: attacker.ship,
        target: target.ship,
        defenseLeft,
        round,
        result,
        damage,
      };
    }
  }

  let rounds = 0;
  while (!teams.rebel.isEmpty && !teams.imperial.isEmpty) {
    // Both sides fire at once, so a ship that is destroyed in this round still fires in it.
    const firing = bySide(afloat);
    const canChange = SIDES.some((side) =>
      firing[side].some((ship) => canHarm(ship, firing[enemyOf(side)][0], absorbLeft[enemyOf(side)])),
    );
    if (rounds === limit || !canChange) {
      yield { type: "end", winner: limit === undefined ? "stalemate" : "undecided", rounds: limit ?? rounds };
      return;
    }
    checkLength(++rounds);
    for (const side of FILE_ORDER)
      for (const attacker of firing[side]) if (attacker.accuracy > 0) yield* fire(side, attacker, rounds);
  }
  yield { type: "end", winner: endingWith(teams.rebel.size, teams.imperial.size), rounds };
}
