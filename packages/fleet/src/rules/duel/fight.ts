import { enemyOf } from "../../ship.ts";
import type { Teams } from "../../teams.ts";
import type { BattleEvent } from "../rule.ts";

interface Coin {
  coin(): boolean;
}

/**
 * Fights round by round, and dequeues each ship as it is destroyed. A coin picks who strikes first in each
 * round, and a target that survives strikes back once.
 */
export function* fightDuels(teams: Teams, random: Coin): Generator<BattleEvent, void> {
  const damage = { rebel: 0, imperial: 0 };
  while (teams.rebel.front && teams.imperial.front) {
    const front = { rebel: teams.rebel.front, imperial: teams.imperial.front };
    if (front.rebel.attack === 0 && front.imperial.attack === 0) {
      yield { type: "end", winner: "stalemate" };
      return;
    }
    const opener = random.coin() ? "rebel" : "imperial";
    for (const side of [opener, enemyOf(opener)] as const) {
      const enemy = enemyOf(side);
      damage[enemy] += front[side].attack;
      const defenseLeft = Math.max(0, front[enemy].defense - damage[enemy]);
      if (defenseLeft === 0) {
        teams[enemy].dequeue();
        damage[enemy] = 0;
      }
      yield { type: "attack", side, attacker: front[side], target: front[enemy], defenseLeft };
      if (defenseLeft === 0) break;
    }
  }
  yield { type: "end", winner: teams.rebel.isEmpty ? "imperial" : "rebel" };
}
