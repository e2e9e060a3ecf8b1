import { Random } from "@flotilla/random";
import { FleetError, TooMuchWork } from "../fleet-error.ts";
import { bySide, enemyOf, type Rosters, type Ship, type Side } from "../ship.ts";
import { checkMatchup } from "../teams.ts";
import { Gauntlet } from "./gauntlet.ts";
import { TeamSearch } from "./team-search.ts";
import { exactChain } from "./transitions.ts";
import type { Watch } from "./watch.ts";

/** Our ships times the enemy's times the states: the numbers that a search holds at once. */
const MAX_FRONT_ENTRIES = 12_000_000;

export interface LineupQuery extends Watch {
  readonly rosters: Rosters;
  readonly side: Side;
  readonly ships: number;
  /** Whether one roster entry may appear more than once. */
  readonly repeats?: boolean;
  /** The enemy's team, in order. Without it the enemy draws as many ships as we have, at random. */
  readonly against?: readonly Ship[];
  readonly seed: string;
}

export interface Lineup {
  readonly team: readonly Ship[];
  /** Exact for this team. */
  readonly winChance: number;
  /** Whether no team can do better. If not, this is only the best found. */
  readonly proved: boolean;
}

/** Searches, within a fixed amount of work, for the ordered team with the best chance to win. */
export function findLineup(query: LineupQuery): Lineup {
  return searchLineups(query, { exhaustive: true });
}

/** With `exhaustive` off, it uses local search even where it could try every team. */
export function searchLineups(
  { rosters, side, ships, repeats = false, against, seed, onProgress }: LineupQuery,
  { exhaustive }: { readonly exhaustive: boolean },
): Lineup {
  const roster = rosters[side];
  const fleets = bySide((each) => (each === side ? roster : (against ?? rosters[each])));
  checkMatchup({ rosters: fleets, ships });
  if (!repeats && ships > roster.length) {
    throw new FleetError(`The ${side} roster has only ${roster.length} ships. Allow repeats, or pick fewer.`);
  }
  const enemyShips = against?.length ?? ships;
  const chain = exactChain(fleets, ships + enemyShips - 1);
  if ((ships + 1) * enemyShips * chain.states.length > MAX_FRONT_ENTRIES) {
    throw new TooMuchWork("These teams are too large for a search with exact scores. Try fewer ships.");
  }

  const anyKind = chain.shares[enemyOf(side)].map((chance, kind) => ({ kind, chance }));
  const enemy = against
    ? chain.kinds[enemyOf(side)].map((kind) => [{ kind, chance: 1 }])
    : Array.from({ length: ships }, () => anyKind);
  const shipsOfKind = chain.shares[side].map((): Ship[] => []);
  for (const [index, kind] of chain.kinds[side].entries()) shipsOfKind[kind].push(roster[index]);

  const stock = shipsOfKind.map((alike) => (repeats ? ships : alike.length));
  const search = new TeamSearch(new Gauntlet(chain, side, enemy), stock, ships, { onProgress });
  const { kinds, winChance, proved } = search.run(new Random(seed, "lineup"), exhaustive);
  const team = kinds.map((kind) => (repeats ? shipsOfKind[kind][0] : (shipsOfKind[kind].shift() as Ship)));
  return { team, winChance: Math.min(1, winChance), proved };
}
