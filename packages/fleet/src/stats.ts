import {
  type Dice,
  fixedDice,
  formatDice,
  formatToHit,
  MOST_DICE,
  MOST_SIDES,
  meanRoll,
  parseDice,
  parseToHit,
} from "./dice.ts";
import type { Ship } from "./ship.ts";

// A ship's stats: their limits, and how each is read, written and compared. A new stat starts here.

const MAX_STAT = 1_000_000_000;
const MAX_SHOTS = 1000;
const MAX_BONUS = 1000;
/** The largest bare number in a `vs` column. A larger one is refused, as `150` could be 150% or 150 times. */
const LARGEST_BARE_BONUS = 10;

interface StatKind {
  readonly least: number;
  readonly most: number;
  /** The default, for a ship that doesn't give this stat. */
  readonly ifAbsent?: number;
  /** `dice` is a whole number or dice. `share` is shown as a percentage. */
  readonly form: "whole" | "dice" | "decimal" | "share";
}

const STAT_KINDS = {
  attack: { least: 0, most: MAX_STAT, form: "dice" },
  defense: { least: 1, most: MAX_STAT, form: "whole" },
  count: { least: 0, most: MAX_STAT, ifAbsent: 1, form: "whole" },
  cost: { least: 0, most: MAX_STAT, form: "decimal" },
  accuracy: { least: 0, most: 1, ifAbsent: 1, form: "share" },
  shots: { least: 0, most: MAX_SHOTS, ifAbsent: 1, form: "dice" },
  armor: { least: 0, most: MAX_STAT, ifAbsent: 0, form: "whole" },
  shields: { least: 0, most: MAX_STAT, ifAbsent: 0, form: "whole" },
  absorb: { least: 0, most: MAX_STAT, ifAbsent: 0, form: "whole" },
  vs: { least: 0, most: MAX_BONUS, ifAbsent: 1, form: "share" },
} as const satisfies Record<string, StatKind>;

export type StatName = keyof typeof STAT_KINDS;
/** `vs` is a family of stats, with one for each type of target. */
export type Stat = Exclude<StatName, "vs"> | `vs ${string}`;

export const PLAIN_STATS = Object.keys(STAT_KINDS).filter((name) => name !== "vs") as readonly Exclude<
  StatName,
  "vs"
>[];

export interface StatValue {
  readonly value: number;
  readonly notation?: string;
}

export const nameOfStat = (stat: Stat): StatName => (stat.startsWith("vs ") ? "vs" : (stat as StatName));
export const kindOfStat = (stat: Stat): StatKind => STAT_KINDS[nameOfStat(stat)];

/** Whether a rule whose combat stats are `ruleStats` uses `stat`. Every rule uses the count and the cost. */
export function isUsedBy(ruleStats: readonly StatName[], stat: StatName): boolean {
  return stat === "count" || stat === "cost" || ruleStats.includes(stat);
}

export const foldedName = (text: string): string => text.trim().normalize().toLowerCase();
/** Like `foldedName`, for a stat's name, which may have its British spelling. */
export const foldedLabel = (text: string): string =>
  foldedName(text).replace("defence", "defense").replace("armour", "armor");

/** Rounds away floating-point error, so that 55.00000000000001 becomes 55. */
export const withoutFloatError = (value: number): number => Number(value.toPrecision(12));

/** Reads a label such as `vs Capital` or `Vs. Fighter`. */
export function parseBonusLabel(label: string): Stat | undefined {
  const type = /^(?:vs|versus)[\s._]+(\S.*)$/i.exec(label.trim())?.[1];
  return type === undefined ? undefined : `vs ${type}`;
}

function bonusKey({ vs = {} }: Partial<Ship>, type: string): string | undefined {
  return Object.keys(vs).find((key) => foldedName(key) === foldedName(type));
}

/** The multiplier on a ship's damage against targets of this type. */
export function bonusAgainst(ship: Partial<Ship>, type: string): number {
  const key = ship.vs && bonusKey(ship, type);
  return key === undefined ? 1 : (ship.vs?.[key] ?? 1);
}

/** A ship's stat, or its default. Only a cost has no default, and so may be `undefined`. */
export function statOf(ship: Partial<Ship>, stat: Stat): number | undefined {
  if (nameOfStat(stat) === "vs") return bonusAgainst(ship, stat.slice("vs ".length));
  return ship[stat as Exclude<StatName, "vs">] ?? kindOfStat(stat).ifAbsent;
}

export function notationOf({ notation }: Partial<Ship>, stat: Stat): string | undefined {
  return notation?.[stat as keyof typeof notation];
}

export function diceOf(ship: Ship, stat: "attack" | "shots"): Dice {
  const notation = notationOf(ship, stat);
  return (notation && parseDice(notation)) || fixedDice(statOf(ship, stat) as number);
}

export function withStat(ship: Ship, stat: Stat, { value, notation }: StatValue): Ship {
  if (nameOfStat(stat) === "vs") {
    const type = stat.slice("vs ".length);
    return { ...ship, vs: { ...ship.vs, [bonusKey(ship, type) ?? type]: value } };
  }
  const { notation: before = {}, ...rest } = ship;
  const notations = Object.entries({ ...before, [stat]: notation }).filter(([, text]) => text !== undefined);
  return { ...rest, [stat]: value, ...(notations.length > 0 && { notation: Object.fromEntries(notations) }) };
}

/** A stat's value, written as it would be in a roster file. */
export function formatStat(stat: Stat, { value, notation }: StatValue): string {
  return notation ?? (kindOfStat(stat).form === "share" ? `${withoutFloatError(100 * value)}%` : `${value}`);
}

/** A ship's stat as text. It is empty for a missing cost. */
export function statText(ship: Partial<Ship>, stat: Stat): string {
  const value = statOf(ship, stat);
  return value === undefined ? "" : formatStat(stat, { value, notation: notationOf(ship, stat) });
}

/** The types that any of these ships has a `vs` bonus against. Names that differ only in case count once. */
export function bonusTypes(ships: readonly Partial<Ship>[]): string[] {
  const types = ships.flatMap(({ vs = {} }) => Object.keys(vs));
  return [...new Map(types.map((type) => [foldedName(type), type])).values()];
}

/** The stats that are set on at least one of these ships, in the usual order of columns. */
export function statsIn(ships: readonly Partial<Ship>[]): Stat[] {
  return [
    ...PLAIN_STATS.filter((stat) => ships.some((ship) => ship[stat] !== undefined)),
    ...bonusTypes(ships).map((type): Stat => `vs ${type}`),
  ];
}

/** A key for grouping ships. Ships with the same key fight alike under a rule that uses `stats`. */
export function fightKey(ship: Partial<Ship>, stats: readonly StatName[]): string {
  const part = (stat: StatName): unknown =>
    stat === "vs" ? JSON.stringify([ship.type, ship.vs]) : (notationOf(ship, stat) ?? statOf(ship, stat));
  return stats.map(part).join();
}

/** Also matches a spreadsheet's 31.0, 31,00 and 1E+09, but not 1.000, which could be one or a thousand. */
export const WHOLE_NUMBER = /^\+?\d+([.,]00?|([.,]\d+)?e\+?\d+)?$/i;
const DECIMAL = /^\+?(\d+|\d*[.,]\d+)(e[+-]?\d+)?$/i;
const MAY_BE_THOUSANDS = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;

export function parseDecimal(text: string): number {
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

function parseShare(stat: Stat, text: string): StatValue {
  const toHit = stat === "accuracy" ? parseToHit(text) : undefined;
  if (toHit) return { value: toHit.faces / toHit.sides, notation: formatToHit(toHit) };
  if (text.endsWith("%")) return { value: withoutFloatError(parseDecimal(text.slice(0, -1).trim()) / 100) };
  const value = parseDecimal(text.replace(/^[x×]|[x×]$/i, ""));
  return { value: value > LARGEST_BARE_BONUS ? Number.NaN : value };
}

function parseValue(stat: Stat, text: string): StatValue {
  const { form } = kindOfStat(stat);
  if (form === "share") return parseShare(stat, text);
  if (form === "decimal") return { value: MAY_BE_THOUSANDS.test(text) ? Number.NaN : parseDecimal(text) };
  const dice = form === "dice" ? parseDice(text) : undefined;
  if (dice) return diceValue(dice);
  const value = WHOLE_NUMBER.test(text) ? parseDecimal(text) : Number.NaN;
  return { value: Number.isInteger(value) ? value : Number.NaN };
}

export function diceValue(dice: Dice): StatValue {
  return { value: Math.max(0, meanRoll(dice)), notation: formatDice(dice) };
}

/** Parses a stat's value from a cell or from `--set`. Returns `undefined` if malformed or out of range. */
export function parseStat(stat: Stat, text: string): StatValue | undefined {
  const { least, most } = kindOfStat(stat);
  const parsed = parseValue(stat, text.trim());
  return parsed.value >= least && parsed.value <= most ? parsed : undefined;
}

/** Describes what `parseStat` accepts, in words that can follow "It must be". */
export function describeForms(stat: Stat, allowsDice = true): string {
  const { least, most, form } = kindOfStat(stat);
  if (stat === "accuracy") return "a chance such as 40%, 0.4, 2/6 or 7+ d10";
  if (form === "share") return "a factor on the damage, such as 150% or 1.5";
  if (form === "decimal") return `a number from ${least} to ${most} in plain digits, such as 12 or 0.5`;
  const whole = `a whole number from ${least} to ${most}, in plain digits`;
  return form === "dice" && allowsDice
    ? `${whole}, or dice such as 2d6+1 with at most ${MOST_DICE} dice of ${MOST_SIDES} sides`
    : whole;
}
