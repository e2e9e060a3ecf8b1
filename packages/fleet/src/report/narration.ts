import { count, plural, printable } from "@flotilla/report/text";
import { ruleOf } from "../rules/index.ts";
import type { BattleEvent } from "../rules/rule.ts";
import { type Ending, enemyOf } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { theSide } from "./words.ts";

type Attack = Extract<BattleEvent, { type: "attack" }>;

/** The last sentence of a battle's log, unless the front end uses the original course exercise's wording. */
export function endingInWords(matchup: Matchup, ending: Ending): string {
  if (ending === "draw") return "Both sides are destroyed. It is a draw.";
  if (ending === "undecided") return `The battle is undecided after ${plural(matchup.rounds ?? 0, "round")}.`;
  if (ending !== "stalemate") {
    const name = matchup.names?.[ending];
    return name ? `Victory for ${name}.` : { rebel: "The Rebels win.", imperial: "The Empire wins." }[ending];
  }
  return ruleOf(matchup).hasRounds
    ? "Neither side can do any more harm. It is a stalemate."
    : "Neither front ship can harm the other. It is a stalemate.";
}

export function attackInWords(
  matchup: Matchup,
  { side, attacker, target, defenseLeft, result, damage }: Attack,
): string {
  const subject = `${theSide(matchup, side, "The")} ${printable(attacker.name)}`;
  const object = `${theSide(matchup, enemyOf(side))} ${printable(target.name)}`;
  if (result === "miss") return `${subject} misses.`;
  if (result === "absorbed") return `${subject} hits, but the hit is absorbed.`;
  if (defenseLeft === 0) return `${subject} destroys ${object}.`;
  if (damage === undefined) return `${subject} damages ${object}.`;
  return damage === 0
    ? `${subject} hits ${object}, and does no damage.`
    : `${subject} hits ${object} for ${count(damage)}, leaving ${count(defenseLeft)}.`;
}
