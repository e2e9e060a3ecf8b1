import { distance } from "fastest-levenshtein";
import type { Chances } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { ruleOf, rulesThat } from "../rules/index.ts";
import type { CombatRule } from "../rules/rule.ts";
import { FILE_ORDER, type Rosters, type Ship, SIDES, type Side } from "../ship.ts";
import {
  describeForms,
  foldedLabel,
  foldedName,
  formatStat,
  isUsedBy,
  kindOfStat,
  nameOfStat,
  PLAIN_STATS,
  parseBonusLabel,
  parseStat,
  type Stat,
  withStat,
} from "../stats.ts";
import type { Matchup } from "../teams.ts";
import { type Amount, changedStat } from "./changed-stat.ts";

/** A stat to change: on all of a side's ships, or only on those whose name or type is `ship`. */
export interface Parameter {
  readonly side: Side;
  /** What the side is called in the text of a change. */
  readonly sideName: string;
  readonly ship?: string;
  readonly stat: Stat;
}

export type Change = Parameter & Amount;
/** The chances after some changes. */
export interface Proposal extends Chances {
  /** The changes, in the syntax of `--set`. The change being proposed comes last. */
  readonly set: readonly string[];
}

export type SideNames = Matchup["names"];

const NAMES_OFFERED = 3;
const LONGEST_NAME_COMPARED = 200;

export function parameterOf(side: Side, stat: Stat, ship: string | undefined, names: SideNames): Parameter {
  return { side, sideName: names?.[side] ?? side, ...(ship !== undefined && { ship }), stat };
}

/** The side with this name. The custom `names` take precedence over `rebel` and `imperial`. */
export function sideNamed(text: string, names: SideNames): Side | undefined {
  const wanted = foldedName(text);
  return (
    FILE_ORDER.find((side) => foldedName(names?.[side] ?? side) === wanted) ??
    SIDES.find((side) => side === wanted)
  );
}

/** Reads `SIDE[:SHIP]:STAT`. The names of the side and the ship may themselves hold colons. */
function parseParameter(text: string, names: SideNames): Parameter {
  const parts = text.split(":");
  const label = parts[parts.length - 1];
  const sideParts = 1 + parts.findIndex((_, last) => sideNamed(parts.slice(0, last + 1).join(":"), names));
  const side = sideNamed(parts.slice(0, sideParts).join(":"), names);
  const stat = parseBonusLabel(label) ?? PLAIN_STATS.find((each) => each === foldedLabel(label));
  if (!side) {
    const [imperial, rebel] = FILE_ORDER.map((each) => names?.[each] ?? each);
    throw new FleetError(
      `"${text}" must start with a side, as in ${rebel}:attack or ${imperial}:SHIP:defense.`,
    );
  }
  if (!stat) throw new FleetError(`"${text}" must end with a stat: ${PLAIN_STATS.join(", ")} or vs TYPE.`);
  const ship = parts.slice(sideParts, -1);
  return parameterOf(side, stat, ship.length > 0 ? ship.join(":").trim() : undefined, names);
}

export function formatParameter({ sideName, ship, stat }: Parameter): string {
  return [sideName, ship, stat].filter((part) => part !== undefined).join(":");
}

export function parseAmount(stat: Stat, given: string): Amount {
  const text = given.trim();
  if (/^[+-]\d{1,10}(\.\d{1,3})?$/.test(text)) return { kind: "shift", value: Number(text) };
  const percent = /^(\d{1,10}(?:\.\d{1,3})?) ?%$/.exec(text)?.[1];
  // Accuracy and `vs` bonuses are percentages already, so for them 40% is the new value, not a scaling.
  if (percent && kindOfStat(stat).form !== "share") return { kind: "percent", value: Number(percent) };
  const parsed = parseStat(stat, text);
  if (parsed) return { kind: "set", ...parsed };
  const relative = kindOfStat(stat).form === "share" ? "" : "a percentage of each ship's own, as in 85%, or ";
  throw new FleetError(
    `"${given}" is not a value for ${stat}. Give ${describeForms(stat)}; or ${relative}a step, as in +1.`,
  );
}

export function formatAmount(change: Amount & Pick<Parameter, "stat">): string {
  if (change.kind === "set") return formatStat(change.stat, change);
  return change.kind === "percent" ? `${change.value}%` : `${change.value < 0 ? "" : "+"}${change.value}`;
}

/** Splits `SIDE[:SHIP]:STAT=…` at its last equals sign. There is no value if the text ends with the stat. */
export function splitSetting(text: string, names?: SideNames): { parameter: Parameter; value?: string } {
  const at = text.lastIndexOf("=");
  if (at <= text.lastIndexOf(":")) return { parameter: parseParameter(text, names) };
  return { parameter: parseParameter(text.slice(0, at), names), value: text.slice(at + 1) };
}

export function parseChange(text: string, names?: SideNames): Change {
  const { parameter, value } = splitSetting(text, names);
  if (value === undefined)
    throw new FleetError(`"${text}" needs a value, as in ${formatParameter(parameter)}=85%.`);
  return { ...parameter, ...parseAmount(parameter.stat, value) };
}

export function formatChange(change: Change): string {
  return `${formatParameter(change)}=${formatAmount(change)}`;
}

/** The ships that a parameter applies to. Its `ship` is matched against names first, and then types. */
export function shipsAffectedBy(rosters: Rosters, { side, sideName, ship }: Parameter): readonly Ship[] {
  const roster = rosters[side];
  if (ship === undefined) return roster;
  const wanted = foldedName(ship);
  const matches = (["name", "type"] as const)
    .map((field) => roster.filter((each) => wanted !== "" && foldedName(each[field]) === wanted))
    .find(({ length }) => length > 0);
  if (matches) return matches;
  const cut = (text: string): string => foldedName(text).slice(0, LONGEST_NAME_COMPARED);
  const nearest = [...new Set(roster.flatMap(({ name, type }) => [name, type]).filter(Boolean))]
    .map((name) => ({ name, gap: cut(name).includes(wanted) ? 0 : distance(cut(wanted), cut(name)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, NAMES_OFFERED);
  throw new FleetError(
    `No ${sideName} ship has the name or type "${ship}". The nearest are: ${nearest.map(({ name }) => name).join(", ")}.`,
  );
}

export function applyChange(rosters: Rosters, change: Change): Rosters {
  const chosen = new Set(shipsAffectedBy(rosters, change));
  const changed = rosters[change.side].map((ship) =>
    chosen.has(ship) ? withStat(ship, change.stat, changedStat(ship, change.stat, change)) : ship,
  );
  return { ...rosters, [change.side]: changed };
}

/** The rosters after each `SIDE[:SHIP]:STAT=VALUE` in turn, as `--set` takes them. */
export function changeRosters(rosters: Rosters, set: readonly string[], names?: SideNames): Rosters {
  return set.map((text) => parseChange(text, names)).reduce(applyChange, rosters);
}

/** Throws if the rule ignores the parameter's stat. */
export function checkParameter({ stat }: Parameter, rule: CombatRule): void {
  const usesIt = ({ stats }: CombatRule): boolean => isUsedBy(stats, nameOfStat(stat));
  if (!usesIt(rule))
    throw new FleetError(`The ${rule.name} rule doesn't use ${stat}. The ${rulesThat(usesIt)} rule does.`);
}

/** The matchup after the changes in `set`. The rule is chosen first, so that no change can switch it. */
export function changeMatchup<Given extends Omit<Matchup, "ships">>(
  matchup: Given,
  set: readonly string[] = [],
): Given {
  const rule = ruleOf(matchup);
  const changes = set.map((text) => parseChange(text, matchup.names));
  for (const change of changes) checkParameter(change, rule);
  return { ...matchup, rule: rule.name, rosters: changes.reduce(applyChange, matchup.rosters) };
}
