import { settleCertainty } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import type { ProgressOptions } from "../progress.ts";
import { type Leaders, leadersWithTeam, randomLeaders } from "../rules/duel/leaders.ts";
import {
  type BySide,
  bySide,
  countOf,
  enemyOf,
  type Rosters,
  type Ship,
  SIDES,
  totalCount,
} from "../ship.ts";
import { checkMatchup, isGiven, type Matchup } from "../teams.ts";

export interface ShipWorth extends Ship {
  /** Its side's chance to win when it leads the team. */
  readonly winChance: number;
  /** That chance less the baseline. */
  readonly gain: number;
  /** Where ships have costs: the chance that it adds to a team one ship short, for each point of its cost. Null if it is free. */
  readonly worthForCost?: number | null;
  /** The name of a ship that is as good in attack, defense and cost, and better in one. */
  readonly beatenBy?: string;
}

export interface Ranking {
  /** The side's chance to win with a wholly random team, or with its given one. */
  readonly baseline: number;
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

/** In this order a ship can be beaten only by an earlier one, and then also by an earlier one that is unbeaten. */
function findBetters(roster: readonly Ship[]): Map<Ship, Ship> {
  const order = (a: Ship, b: Ship): number =>
    (a.cost ?? 0) - (b.cost ?? 0) || b.attack - a.attack || b.defense - a.defense;
  const unbeaten: Ship[] = [];
  const betters = new Map<Ship, Ship>();
  for (const ship of roster.toSorted(order)) {
    const match = unbeaten.find(({ attack, defense }) => attack >= ship.attack && defense >= ship.defense);
    if (!match) unbeaten.push(ship);
    else if (order(match, ship) < 0) betters.set(ship, match);
  }
  return betters;
}

function rankingOf({ baseline, lines }: Leaders): Ranking {
  const betters = findBetters(lines.map(({ ship }) => ship).filter(({ cost }) => cost !== undefined));
  const ships = lines.map(({ ship, winChance, without }) => ({
    ...ship,
    winChance,
    ...(ship.cost !== undefined && {
      worthForCost: ship.cost > 0 ? (winChance - without) / ship.cost : null,
    }),
    ...(betters.has(ship) && { beatenBy: betters.get(ship)?.name }),
  }));
  const byType = new Map(ships.map(({ type }) => [type, [] as typeof ships]));
  for (const ship of ships) byType.get(ship.type)?.push(ship);
  const types = [...byType].map(([type, alike]) => ({
    type,
    ships: totalCount(alike),
    winChance: Math.min(
      alike.reduce((most, ship) => Math.max(most, ship.winChance), 0),
      alike.reduce((sum, ship) => sum + countOf(ship) * ship.winChance, 0) / totalCount(alike),
    ),
  }));
  return { baseline, ships: bestFirst(ships, baseline), types: bestFirst(types, baseline) };
}

/** What each ship is worth at the head of its team. */
export function rankShips(
  rosters: Rosters,
  ships: Matchup["ships"],
  watch: ProgressOptions = {},
): BySide<Ranking> {
  const matchup = { rosters, ships };
  checkMatchup(matchup);
  const given = SIDES.filter((side) => isGiven(matchup, side));
  if (given.length > 1) throw new FleetError("To rank ships, at least one side must draw its team.");
  const leaders =
    given.length > 0 ? leadersWithTeam(matchup, given[0], watch) : randomLeaders(matchup, watch);
  return bySide((side) => {
    const { baseline, lines } = leaders[side];
    // While the enemy has any chance at all, a sum that rounds to 1 is not taken for certainty.
    const enemyChance = leaders[enemyOf(side)].baseline;
    const capped = (chance: number): number =>
      enemyChance > 0 ? settleCertainty(chance, enemyChance) : chance;
    return rankingOf({
      baseline: capped(baseline),
      lines: lines.map((line) => ({ ...line, winChance: capped(line.winChance) })),
    });
  });
}
