import { distance } from "fastest-levenshtein";
import { FleetError } from "../fleet-error.ts";
import {
  countOf,
  leastOf,
  MAX_STAT,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  STATS,
  type Stat,
} from "../ship.ts";

/** One stat of a whole side, or of its ships with some name or type. */
export interface Parameter {
  readonly side: Side;
  readonly ship?: string;
  readonly stat: Stat;
}

export interface Amount {
  readonly value: number;
  /** A percentage of each ship's own stat. */
  readonly isPercent: boolean;
}

export type Change = Parameter & Amount;

const NAMES_OFFERED = 3;
const LONGEST_NAME_COMPARED = 200;
/** A percentage has up to three decimals, so in these units it is a whole number. */
export const PARTS_A_PERCENT = 1000;

const folded = (text: string): string => text.trim().normalize().toLowerCase();

/** Reads `SIDE[:SHIP]:STAT`. A ship's name may itself hold colons. */
function parseParameter(text: string): Parameter {
  const parts = text.split(":");
  const side = SIDES.find((each) => each === folded(parts[0]));
  const stat = STATS.find((each) => each === folded(parts[parts.length - 1]).replace("defence", "defense"));
  if (!side)
    throw new FleetError(
      `"${text}" must start with a side, as in rebel:attack or imperial:TIE Fighter:defense.`,
    );
  if (!stat) throw new FleetError(`"${text}" must end with a stat: ${STATS.join(", ")}.`);
  return parts.length > 2 ? { side, ship: parts.slice(1, -1).join(":").trim(), stat } : { side, stat };
}

export function makeParameter({ side, ship, stat }: Parameter): string {
  return [side, ship, stat].filter((part) => part !== undefined).join(":");
}

export function parseAmount(text: string): Amount {
  const [, whole, percent] = /^(?:(\d{1,10})|(\d{1,10}(?:\.\d{1,3})?) ?%)$/.exec(text.trim()) ?? [];
  if (whole ?? percent) return { value: Number(whole ?? percent), isPercent: whole === undefined };
  throw new FleetError(
    `"${text}" is not a value. Give a whole number, as in 40, or a percentage, as in 85%.`,
  );
}

export function makeAmount({ value, isPercent }: Amount): string {
  return `${value}${isPercent ? "%" : ""}`;
}

/** Parts `SIDE[:SHIP]:STAT=…` at its last equals sign. There is no value if it ends with the stat. */
export function splitSetting(text: string): { parameter: Parameter; value?: string } {
  const at = text.lastIndexOf("=");
  if (at <= text.lastIndexOf(":")) return { parameter: parseParameter(text) };
  return { parameter: parseParameter(text.slice(0, at)), value: text.slice(at + 1) };
}

export function parseChange(text: string): Change {
  const { parameter, value } = splitSetting(text);
  if (value === undefined)
    throw new FleetError(`"${text}" needs a value, as in ${makeParameter(parameter)}=85%.`);
  return { ...parameter, ...parseAmount(value) };
}

export function makeChange(change: Change): string {
  return `${makeParameter(change)}=${makeAmount(change)}`;
}

/** The ships with the parameter's name or, failing that, its type. */
export function shipsUnder(rosters: Rosters, { side, ship }: Parameter): readonly Ship[] {
  const roster = rosters[side];
  if (ship === undefined) return roster;
  const wanted = folded(ship);
  const matches = (["name", "type"] as const)
    .map((field) => roster.filter((each) => wanted !== "" && folded(each[field]) === wanted))
    .find(({ length }) => length > 0);
  if (matches) return matches;
  const cut = (text: string): string => folded(text).slice(0, LONGEST_NAME_COMPARED);
  const nearest = [...new Set(roster.flatMap(({ name, type }) => [name, type]).filter(Boolean))]
    .map((name) => ({ name, gap: cut(name).includes(wanted) ? 0 : distance(cut(wanted), cut(name)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, NAMES_OFFERED);
  throw new FleetError(
    `No ${side} ship has the name or type "${ship}". The nearest are: ${nearest.map(({ name }) => name).join(", ")}.`,
  );
}

export function statOf(ship: Ship, stat: Stat): number {
  const value = stat === "count" ? countOf(ship) : ship[stat];
  if (value === undefined) throw new FleetError(`${ship.name} has no cost to take a percentage of.`);
  return value;
}

/** Whole numbers all the way, so that a half rounds up exactly. */
export function changedStat(ship: Ship, { stat, value, isPercent }: Change): number {
  const whole = 100 * PARTS_A_PERCENT;
  const changed = isPercent
    ? Math.max(
        leastOf(stat),
        Math.floor((statOf(ship, stat) * Math.round(value * PARTS_A_PERCENT) + whole / 2) / whole),
      )
    : value;
  if (changed >= leastOf(stat) && changed <= MAX_STAT) return changed;
  throw new FleetError(
    `The ${stat} of ${ship.name} would be ${changed}. It must be from ${leastOf(stat)} to ${MAX_STAT}.`,
  );
}

export function applyChange(rosters: Rosters, change: Change): Rosters {
  const chosen = new Set(shipsUnder(rosters, change));
  const changed = rosters[change.side].map((ship) =>
    chosen.has(ship) ? { ...ship, [change.stat]: changedStat(ship, change) } : ship,
  );
  return { ...rosters, [change.side]: changed };
}

/** The rosters after each `SIDE[:SHIP]:STAT=VALUE` in turn, as `--set` takes them. */
export function changeRosters(rosters: Rosters, set: readonly string[]): Rosters {
  return set.map(parseChange).reduce(applyChange, rosters);
}
