import { Random } from "@flotilla/random";
import { settleCertainty } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import type { ProgressOptions } from "../progress.ts";
import { MarkovChain } from "../rules/duel/chain.ts";
import { TeamEvaluator } from "../rules/duel/team-evaluator.ts";
import { TeamSearch } from "../rules/duel/team-search.ts";
import { bySide, enemyOf, inService, type Rosters, type Ship, type Side, totalCount } from "../ship.ts";
import { ShipPool } from "../ship-pool.ts";
import { checkMatchup, drawOf, inOrder, isGiven, type Matchup, teamSizes } from "../teams.ts";

export interface LineupQuery extends ProgressOptions {
  readonly rosters: Rosters;
  readonly side: Side;
  /** Our team's size and the enemy's. */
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
  /** Exact for this team. */
  readonly winChance: number;
  /** Whether no team can do better. If not, this is only the best found. */
  readonly proved: boolean;
  /** Where ships have costs. */
  readonly cost?: number;
}

/** The battle that the team is picked for. */
export function lineupMatchup({ rosters, side, ships, against }: Omit<LineupQuery, "seed">): Matchup {
  if (!against) return { rosters, ships };
  return {
    rosters: bySide((each) => (each === side ? rosters[side] : against)),
    ships: bySide((each) => (each === side ? drawOf({ ships }, side) : "in-order")),
  };
}

function poolFor(matchup: Matchup, { side, repeats = false, budget }: LineupQuery): ShipPool {
  const [roster, size] = [matchup.rosters[side], teamSizes(matchup)[side]];
  if (budget === undefined && !repeats && size > totalCount(roster))
    throw new FleetError(
      `The ${side} roster has only ${totalCount(roster)} ships. Allow repeats, or pick fewer.`,
    );
  const unpriced = inService(roster).find(({ cost }) => cost === undefined);
  if (budget !== undefined && unpriced)
    throw new FleetError(
      `A budget needs costs, and ${unpriced.name} has none. Give every ship of the ${side} roster one, in a cost column.`,
    );
  const pool = new ShipPool(roster, { size, repeats, budget });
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
  checkMatchup(matchup);
  const pool = poolFor(matchup, query);
  const [sizes, enemy] = [teamSizes(matchup), enemyOf(side)];
  const chain = new MarkovChain(matchup.rosters, sizes.rebel + sizes.imperial - 1);
  const evaluator = new TeamEvaluator(
    chain,
    side,
    isGiven(matchup, enemy) ? inOrder(matchup.rosters[enemy]) : sizes[enemy],
  );
  evaluator.checkWork(sizes[side] + pool.kinds.length, sizes[side] + 1);

  const search = new TeamSearch(evaluator, pool, { onProgress });
  const { places, winChance, proved } = search.run(new Random(seed, "lineup"), exhaustive);
  const team = pool.shipsOf(places);
  const stalemateBefore = evaluator.stalemate;
  const end = team.reduce((front, ship) => evaluator.advance(front, ship), evaluator.opening());
  const chanceOfNoWin =
    evaluator.join(end, evaluator.ending(enemy)) + (evaluator.stalemate - stalemateBefore);
  const hasCosts = team.every(({ cost }) => cost !== undefined);
  return {
    team,
    winChance: settleCertainty(winChance, chanceOfNoWin),
    proved,
    ...(hasCosts && { cost: team.reduce((sum, { cost = 0 }) => sum + cost, 0) }),
  };
}
