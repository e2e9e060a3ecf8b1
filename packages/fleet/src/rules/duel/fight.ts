import { Random } from "@flotilla/random";
import { enemyOf, type Ship, type Side, type Winner } from "../../ship.ts";
import { checkMatchup, type Matchup, type Teams, teamDrawer } from "../../teams.ts";

export type BattleEvent =
  | {
      readonly type: "attack";
      /** The attacker's side. */
      readonly side: Side;
      readonly attacker: Ship;
      readonly target: Ship;
      /** 0 when the target was destroyed. */
      readonly defenseLeft: number;
    }
  | { readonly type: "end"; readonly winner: Winner };

interface Coin {
  coin(): boolean;
}

/**
 * Fights round by round, and dequeues each ship as it is destroyed. A coin picks who opens each
 * round, and a target that survives strikes back once.
 */
export function* fight(teams: Teams, random: Coin): Generator<BattleEvent, void> {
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

/** One whole battle, the same for the same seed. As its events are taken, `teams` dwindle to the survivors. */
export function startBattle(
  matchup: Matchup,
  seed: string,
): { teams: Teams; events: Generator<BattleEvent, void> } {
  checkMatchup(matchup);
  const teams = teamDrawer(matchup)(new Random(seed, "teams"));
  return { teams, events: fight(teams, new Random(seed, "coins")) };
}

/** Whether the battle from this seed has more than `limit` attacks. It takes no longer than that many do. */
export function runsPast(matchup: Matchup, seed: string, limit: number): boolean {
  let attacks = 0;
  for (const event of startBattle(matchup, seed).events)
    if (event.type === "attack" && ++attacks > limit) return true;
  return false;
}
