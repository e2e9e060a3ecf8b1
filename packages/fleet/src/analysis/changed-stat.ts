import { formatToHit, parseDice, parseToHit } from "../dice.ts";
import { FleetError } from "../fleet-error.ts";
import type { Ship } from "../ship.ts";
import {
  diceValue,
  kindOfStat,
  notationOf,
  type Stat,
  type StatValue,
  statOf,
  withoutFloatError,
} from "../stats.ts";

/** Percentages have up to three decimals, so multiplying one by this gives a whole number. */
export const PARTS_PER_PERCENT = 1000;

export interface Amount extends StatValue {
  /**
   * `set` replaces each ship's stat with `value`, `percent` scales it, and `shift` adds `value` to it. A
   * shift in accuracy is in faces of the ship's die, or in percentage points if it has no die.
   */
  readonly kind: "set" | "percent" | "shift";
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function presentValue(ship: Ship, stat: Stat): number {
  const value = statOf(ship, stat);
  if (value === undefined) throw new FleetError(`${ship.name} has no cost to change.`);
  return value;
}

/** Adds `steps` to a stat. A ship that doesn't fire stays unarmed, since arming it would be a big change. */
function shifted(ship: Ship, stat: Stat, steps: number): StatValue {
  const { least, most, form } = kindOfStat(stat);
  const [value, notation = ""] = [presentValue(ship, stat), notationOf(ship, stat)];
  const [dice, toHit] = [parseDice(notation), parseToHit(notation)];
  if (form !== "decimal" && !Number.isInteger(steps))
    throw new FleetError(`A step in ${stat} must be a whole number.`);
  if (dice) return diceValue({ ...dice, bonus: dice.bonus + steps });
  if (value === 0 && (form === "dice" || stat === "accuracy")) return { value };
  if (toHit) {
    const faces = clamp(toHit.faces + steps, 1, toHit.sides);
    return { value: faces / toHit.sides, notation: formatToHit({ ...toHit, faces }) };
  }
  return { value: clamp(withoutFloatError(value + (form === "share" ? steps / 100 : steps)), least, most) };
}

/** Scales a stat by a percentage. For dice, only the bonus changes. A fractional cost keeps two decimals. */
function scaled(ship: Ship, stat: Stat, percent: number): StatValue {
  const value = presentValue(ship, stat);
  if (notationOf(ship, stat)) return shifted(ship, stat, Math.round((value * (percent - 100)) / 100));
  if (stat === "cost" && !Number.isInteger(value))
    return { value: Math.round(withoutFloatError(value * percent)) / 100 };
  // Integer arithmetic makes sure that an exact half rounds up.
  const whole = 100 * PARTS_PER_PERCENT;
  const rounded = Math.floor((value * Math.round(percent * PARTS_PER_PERCENT) + whole / 2) / whole);
  return { value: Math.max(kindOfStat(stat).least, rounded) };
}

/** One ship's stat after a change, rounded to a value that a game could use. */
export function changedStat(ship: Ship, stat: Stat, { kind, value, notation }: Amount): StatValue {
  const { least, most } = kindOfStat(stat);
  const changed =
    kind === "set" ? { value, notation } : (kind === "shift" ? shifted : scaled)(ship, stat, value);
  if (changed.value >= least && changed.value <= most) return changed;
  throw new FleetError(
    `The ${stat} of ${ship.name} would be ${changed.value}. It must be from ${least} to ${most}.`,
  );
}
