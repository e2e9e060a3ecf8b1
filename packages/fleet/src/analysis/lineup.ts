import { sum } from "d3-array";
import type { Sampling } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import type { ProgressOptions } from "../progress.ts";
import { checkMatchup, ruleOf } from "../rules/index.ts";
import { bySide, enemyOf, inService, type Ship, type Side, totalCount } from "../ship.ts";
import { ShipPool } from "../ship-pool.ts";
import { withoutFloatError } from "../stats.ts";
import {
  affordable,
  hasFixedTeam,
  leastCost,
  type Matchup,
  teamChoiceOf,
  teamSizes,
  withSize,
} from "../teams.ts";
import { bestTeamByTrial } from "./best-team.ts";
import { ifQuickEnough } from "./estimate.ts";

/** With a budget and no size, a team has at most this many ships. */
const MOST_SHIPS_BOUGHT = 200;

export interface LineupQuery extends ProgressOptions, Omit<Matchup, "budget"> {
  readonly side: Side;
  /** The teams' sizes. For `side`, `in-order` means as many ships as the roster or the budget allows. */
  readonly ships: Matchup["ships"];
  /** Whether a roster's line may be used more often than its count. */
  readonly repeats?: boolean;
  /** The most that the team may cost. It may then have fewer ships. */
  readonly budget?: number;
  /** The enemy's team, in order, in place of its roster. */
  readonly against?: readonly Ship[];
  readonly seed: string;
}

export interface Lineup {
  readonly team: readonly Ship[];
  /** The team's chance to win. It is exact unless `sampled` is set. */
  readonly winChance: number;
  readonly sampled?: Sampling;
  /** Whether the team is proved to be the best. If not, it is only the best that the search found. */
  readonly proved: boolean;
  /** The team's total cost, if all of its ships have costs. */
  readonly cost?: number;
}

/** The battle that the team is picked for. */
export function lineupMatchup(query: Omit<LineupQuery, "seed">): Matchup {
  const { rosters, side, ships, against, rounds, names } = query;
  const enemyRoster = against ?? rosters[enemyOf(side)];
  const both = bySide((each) => (each === side ? rosters[side] : enemyRoster));
  const settings = { rosters: both, rule: ruleOf({ ...query, rosters: both }).name, rounds, names };
  return {
    ...settings,
    ships: against ? bySide((each) => (each === side ? teamChoiceOf(query, side) : "in-order")) : ships,
  };
}

function teamSizeFor(matchup: Matchup, { side, repeats, budget }: LineupQuery): number {
  const size = teamSizes(matchup)[side];
  if (!hasFixedTeam(matchup, side) || budget === undefined) return size;
  const mostBought = Math.min(MOST_SHIPS_BOUGHT, affordable(budget, leastCost(matchup.rosters[side])));
  return Math.max(1, repeats ? mostBought : Math.min(size, mostBought));
}

function poolFor(matchup: Matchup, query: LineupQuery): ShipPool {
  const { side, repeats = false, budget } = query;
  const [roster, size] = [matchup.rosters[side], teamSizeFor(matchup, query)];
  if (budget === undefined && !repeats && size > totalCount(roster))
    throw new FleetError(
      `The ${side} roster has only ${totalCount(roster)} ships. Allow repeats, or pick fewer.`,
    );
  const unpriced = inService(roster).find(({ cost }) => cost === undefined);
  if (budget !== undefined && unpriced)
    throw new FleetError(
      `A budget needs costs, and ${unpriced.name} has none. Give every ship of the ${side} roster one, in a cost column.`,
    );
  const pool = new ShipPool(roster, { size, repeats, budget, stats: ruleOf(matchup).stats });
  if (pool.kinds.length === 0) throw new FleetError(`No ${side} ship costs ${budget} or less.`);
  return pool;
}

/** Searches, within a fixed amount of work, for the ordered team with the best chance to win. */
export function findLineup(query: LineupQuery): Lineup {
  return searchLineups(query, { exhaustive: true });
}

/** With `exhaustive` off, it uses local search even where it could try every team. */
export function searchLineups(query: LineupQuery, { exhaustive }: { readonly exhaustive: boolean }): Lineup {
  const { side, seed, onProgress } = query;
  const matchup = lineupMatchup(query);
  const rule = checkMatchup(matchup);
  const pool = poolFor(matchup, query);
  const options = { side, pool, seed, exhaustive, onProgress };
  const sized = withSize(matchup, side, pool.size);
  const best = ifQuickEnough(() => rule.exactBestTeam?.(sized, options)) ?? bestTeamByTrial(sized, options);
  const hasCosts = best.team.every(({ cost }) => cost !== undefined);
  return { ...best, ...(hasCosts && { cost: withoutFloatError(sum(best.team, ({ cost = 0 }) => cost)) }) };
}
