import { Random } from "@flotilla/random";
import { checkMatchup } from "../rules/index.ts";
import type { BattleEvent } from "../rules/rule.ts";
import { bySide } from "../ship.ts";
import { queueMaker, teamDraws } from "../team-draw.ts";
import type { Matchup, Teams } from "../teams.ts";

/** Starts the battle that `seed` determines. Iterating `events` removes destroyed ships from `teams`. */
export function startBattle(
  matchup: Matchup,
  seed: string,
): { teams: Teams; events: Generator<BattleEvent, void> } {
  const rule = checkMatchup(matchup);
  const [draws, random] = [teamDraws(matchup, rule.keepsFileOrder), new Random(seed, "teams")];
  const teams = queueMaker(matchup.rosters)(bySide((side) => draws[side](random)));
  return { teams, events: rule.fight(teams, new Random(seed, "coins"), matchup.rounds) };
}

/** Whether the battle from this seed has more than `limit` attacks. It is simulated only that far. */
export function hasMoreAttacksThan(matchup: Matchup, seed: string, limit: number): boolean {
  let attacks = 0;
  for (const event of startBattle(matchup, seed).events)
    if (event.type === "attack" && ++attacks > limit) return true;
  return false;
}
