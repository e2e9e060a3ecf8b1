import { count } from "@flotilla/report/text";
import { groups, max, sum } from "d3-array";
import { clampProbability } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { MAX_SECONDS } from "../progress.ts";
import { checkMatchup } from "../rules/index.ts";
import type { CombatRule, Leaders } from "../rules/rule.ts";
import { type BySide, bySide, countOf, enemyOf, type Rosters, type Ship, totalCount } from "../ship.ts";
import { fightKey } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import { ifQuickEnough, type OddsOptions } from "./estimate.ts";
import { leadersByTrial } from "./leaders.ts";

/** Trying one ship takes time for every other, so rosters longer than this are ranked exactly or not at all. */
const MAX_LINES_TRIED = 2000;
const SECONDS_IF_ONLY_EXACT = 60;

export interface ShipWorth extends Ship {
  /** The side's chance to win when this ship leads the team or, under the volley rule, joins it. */
  readonly winChance: number;
  /** `winChance` minus the side's baseline. */
  readonly gain: number;
  /** The win chance that the ship adds to a team one ship short, divided by its cost. Null if it is free. */
  readonly worthForCost?: number | null;
  /** A ship that is no worse in attack, defense or cost, better in one of them, and otherwise the same. */
  readonly beatenBy?: string;
}

export interface Ranking {
  /** The side's chance to win with a wholly random team, or with its given one. */
  readonly baseline: number;
  /** The half-width of the widest 95% interval. Present only if some chance was sampled. */
  readonly margin?: number;
  /** Best first. */
  readonly ships: readonly ShipWorth[];
  /** The mean over the ships of each type, best first. */
  readonly types: readonly { type: string; ships: number; winChance: number; gain: number }[];
}

function bestFirst<T extends { winChance: number }>(
  entries: readonly T[],
  baseline: number,
): (T & { gain: number })[] {
  return entries
    .map((entry) => ({ ...entry, gain: entry.winChance - baseline }))
    .sort((a, b) => b.winChance - a.winChance);
}

/** Maps each outclassed ship to one that outclasses it. Better ships sort first, so one pass is enough. */
function findOutclassed(roster: readonly Ship[], { stats }: CombatRule): Map<Ship, Ship> {
  const otherStats = (ship: Ship): string => fightKey({ ...ship, attack: 0, defense: 0 }, stats);
  const order = (a: Ship, b: Ship): number =>
    (a.cost ?? 0) - (b.cost ?? 0) || b.attack - a.attack || b.defense - a.defense;
  const unbeaten: Ship[] = [];
  const betters = new Map<Ship, Ship>();
  for (const ship of roster.toSorted(order)) {
    const match = unbeaten.find(
      (other) =>
        other.attack >= ship.attack &&
        other.defense >= ship.defense &&
        otherStats(other) === otherStats(ship),
    );
    if (!match) unbeaten.push(ship);
    else if (order(match, ship) < 0) betters.set(ship, match);
  }
  return betters;
}

function rankingOf({ baseline, lines }: Leaders, rule: CombatRule): Ranking {
  const betters = findOutclassed(
    lines.map(({ ship }) => ship).filter(({ cost }) => cost !== undefined),
    rule,
  );
  const ships = lines.map(({ ship, winChance, without }) => ({
    ...ship,
    winChance,
    ...(ship.cost !== undefined && {
      worthForCost: ship.cost > 0 ? (winChance - without) / ship.cost : null,
    }),
    ...(betters.has(ship) && { beatenBy: betters.get(ship)?.name }),
  }));
  const types = groups(ships, ({ type }) => type).map(([type, alike]) => ({
    type,
    ships: totalCount(alike),
    // Rounding must not lift the mean above the best of its ships.
    winChance: Math.min(
      max(alike, (ship) => ship.winChance) ?? 0,
      sum(alike, (ship) => countOf(ship) * ship.winChance) / totalCount(alike),
    ),
  }));
  return { baseline, ships: bestFirst(ships, baseline), types: bestFirst(types, baseline) };
}

function findLeaders(
  matchup: Matchup,
  rule: CombatRule,
  { seed, onProgress }: OddsOptions,
): BySide<Leaders & { margin?: number }> {
  const lines = Math.max(matchup.rosters.rebel.length, matchup.rosters.imperial.length);
  const mayTry = lines <= MAX_LINES_TRIED;
  const maxSeconds = mayTry ? MAX_SECONDS : SECONDS_IF_ONLY_EXACT;
  const exact = ifQuickEnough(() => rule.exactLeaders?.(matchup, { maxSeconds, onProgress }));
  if (exact) return exact;
  if (mayTry) return leadersByTrial(matchup, { seed, onProgress });
  throw new FleetError(
    `These ships must be ranked one at a time, which takes a roster of at most ${count(MAX_LINES_TRIED)} lines, not ${count(lines)}.`,
  );
}

/** Ranks each side's ships by win chance. The options may include other `Matchup` fields, such as `rule`. */
export function rankShips(
  rosters: Rosters,
  ships: Matchup["ships"],
  { seed, onProgress, ...settings }: OddsOptions & Omit<Matchup, "rosters" | "ships"> = {},
): BySide<Ranking> {
  const matchup = { ...settings, rosters, ships };
  const rule = checkMatchup(matchup);
  const leaders = findLeaders(matchup, rule, { seed, onProgress });
  return bySide((side) => {
    const { baseline, lines, margin } = leaders[side];
    // A sum of chances can round up to 1. If the enemy can win at all, keep the chance just below 1.
    const enemyChance = leaders[enemyOf(side)].baseline;
    const capped = (chance: number): number =>
      enemyChance > 0 ? clampProbability(chance, enemyChance) : chance;
    const settled = lines.map((line) => ({ ...line, winChance: capped(line.winChance) }));
    return { ...rankingOf({ baseline: capped(baseline), lines: settled }, rule), ...(margin && { margin }) };
  });
}
