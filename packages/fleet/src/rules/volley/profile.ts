import { count } from "@flotilla/report/text";
import { type Dice, highestRoll } from "../../dice.ts";
import { FleetError } from "../../fleet-error.ts";
import { type Ending, hitPointsOf, type Ship } from "../../ship.ts";
import { bonusAgainst, diceOf } from "../../stats.ts";

/** A battle that runs past this many rounds throws an error, since it might never end. */
const LONGEST_BATTLE = 1_000_000;

/** A ship's stats, with the defaults filled in and the dice parsed. */
export interface Profile {
  readonly ship: Ship;
  readonly attack: Dice;
  readonly shots: Dice;
  /** The probability that a shot hits. It is 0 for a ship that doesn't fire. */
  readonly accuracy: number;
  readonly armor: number;
  /** Defense plus shields. */
  readonly hitPoints: number;
  readonly absorb: number;
}

export function profileOf(ship: Ship): Profile {
  const [attack, shots] = [diceOf(ship, "attack"), diceOf(ship, "shots")];
  const fires = (attack.count > 0 || attack.bonus > 0) && highestRoll(shots) > 0;
  return {
    ship,
    attack,
    shots,
    accuracy: fires ? (ship.accuracy ?? 1) : 0,
    armor: ship.armor ?? 0,
    hitPoints: hitPointsOf(ship),
    absorb: ship.absorb ?? 0,
  };
}

/** One hit's damage: the roll times the bonus against the target's type, rounded half up, minus armour. */
export function hitDamage(rolled: number, bonus: number, armor: number): number {
  // A product such as 30 * 1.15 falls just short of 34.5 in binary, so it is nudged up before rounding.
  return Math.max(0, Math.floor(rolled * bonus * (1 + 1e-14) + 0.5) - armor);
}

/** Whether a shot by `attacker` could do damage, or use up one of the hits that the enemy can absorb. */
export function canHarm(attacker: Profile, target: Profile, absorbLeft: number): boolean {
  const bonus = bonusAgainst(attacker.ship, target.ship.type);
  return (
    attacker.accuracy > 0 &&
    (absorbLeft > 0 || hitDamage(highestRoll(attacker.attack), bonus, target.armor) > 0)
  );
}

/** How a battle ends once a side has no ships left. */
export function endingWith(rebels: number, imperials: number): Ending {
  if (rebels > 0) return "rebel";
  return imperials > 0 ? "imperial" : "draw";
}

export function checkLength(rounds: number): void {
  if (rounds > LONGEST_BATTLE)
    throw new FleetError(
      `A battle runs past ${count(LONGEST_BATTLE)} rounds. Limit the rounds, or raise the attacks.`,
    );
}
