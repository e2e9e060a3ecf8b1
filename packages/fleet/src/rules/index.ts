import { FleetError } from "../fleet-error.ts";
import { type Ship, SIDES } from "../ship.ts";
import { notationOf } from "../stats.ts";
import { checkTeams, type Matchup, type RuleName } from "../teams.ts";
import { DUEL } from "./duel/index.ts";
import type { CombatRule } from "./rule.ts";
import { VOLLEY } from "./volley/index.ts";

export const RULES: Readonly<Record<RuleName, CombatRule>> = { duel: DUEL, volley: VOLLEY };

export const RULE_NAMES = Object.keys(RULES) as RuleName[];
export const MAX_ROUNDS = 1_000_000;

/** The rule that is used when none is named. It depends on whether the rosters have accuracies or dice. */
export function defaultRule(hasDice: boolean): CombatRule {
  return hasDice ? VOLLEY : DUEL;
}

export function ruleNamed(name: RuleName): CombatRule {
  if (Object.hasOwn(RULES, name)) return RULES[name];
  throw new FleetError(`The rule must be ${RULE_NAMES.join(" or ")}, not ${name}.`);
}

/** The names of the rules that pass a test, joined by "or", so that an error can suggest them. */
export function rulesThat(test: (rule: CombatRule) => boolean): string {
  return RULE_NAMES.filter((name) => test(RULES[name])).join(" or ");
}

const attacksWithDice = (ship: Ship): boolean => notationOf(ship, "attack") !== undefined;

export function ruleOf({ rule, rosters }: Pick<Matchup, "rule" | "rosters">): CombatRule {
  // In a matchup that came from JSON, a missing rule may be null.
  if (rule !== undefined && rule !== null) return ruleNamed(rule);
  const hasDice = (ship: Ship): boolean => ship.accuracy !== undefined || attacksWithDice(ship);
  return defaultRule(SIDES.some((side) => rosters[side].some(hasDice)));
}

/** Checks a matchup, and returns its rule. */
export function checkMatchup(matchup: Matchup): CombatRule {
  checkTeams(matchup);
  const [rule, { rounds, rosters }] = [ruleOf(matchup), matchup];
  if (rounds !== undefined && !rule.hasRounds)
    throw new FleetError(
      `The ${rule.name} rule has no limit on rounds. Use the ${rulesThat((each) => each.hasRounds)} rule for that.`,
    );
  if (rounds !== undefined && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= MAX_ROUNDS))
    throw new FleetError(`The rounds must be a whole number from 1 to ${MAX_ROUNDS}, not ${rounds}.`);
  const [withDice] = SIDES.flatMap((side) => rosters[side].find(attacksWithDice) ?? []);
  if (withDice && !rule.rollsDice)
    throw new FleetError(
      `${withDice.name} attacks with dice, which only the ${rulesThat((each) => each.rollsDice)} rule can roll.`,
    );
  return rule;
}
