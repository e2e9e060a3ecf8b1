import { FleetError } from "../fleet-error.ts";
import type { Ship } from "../ship.ts";
import { SIDES } from "../ship.ts";
import { notationOf } from "../stats.ts";
import type { Matchup, RuleName } from "../teams.ts";
import { checkTeams } from "../teams.ts";
import { DUEL } from "./duel/index.ts";
import type { CombatRule } from "./rule.ts";
import { VOLLEY } from "./volley/index.ts";

export const RULES: Readonly<Record<RuleName, CombatRule>> = { duel: DUEL, volley: VOLLEY };

export const MAX_ROUNDS = 1_000_000;

/** Whether a ship can only be meant for the volley rule. */
function rollsDice(ship: Ship): boolean {
  return ship.accuracy !== undefined || notationOf(ship, "attack") !== undefined;
}

export function ruleOf({ rule, rosters }: Pick<Matchup, "rule" | "rosters">): CombatRule {
  const name = rule ?? (SIDES.some((side) => rosters[side].some(rollsDice)) ? "volley" : "duel");
  if (Object.hasOwn(RULES, name)) return RULES[name];
  throw new FleetError(`The rule must be ${Object.keys(RULES).join(" or ")}, not ${name}.`);
}

/** Checks a matchup, and returns its rule. */
export function checkMatchup(matchup: Matchup): CombatRule {
  checkTeams(matchup);
  const [rule, { rounds, rosters }] = [ruleOf(matchup), matchup];
  if (rounds !== undefined && !rule.hasRounds)
    throw new FleetError(`The ${rule.name} rule has no limit on rounds. Use the volley rule for that.`);
  if (rounds !== undefined && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= MAX_ROUNDS))
    throw new FleetError(`The rounds must be a whole number from 1 to ${MAX_ROUNDS}, not ${rounds}.`);
  const withDice = SIDES.flatMap((side) => rosters[side].find((ship) => notationOf(ship, "attack")) ?? []);
  if (withDice.length > 0 && rule === DUEL)
    throw new FleetError(`${withDice[0].name} attacks with dice, which only the volley rule can roll.`);
  return rule;
}
