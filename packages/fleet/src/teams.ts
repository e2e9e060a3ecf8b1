import type { Random } from "@flotilla/random";
import { Tqueue } from "@flotilla/tqueue";
import { FleetError } from "./fleet-error.ts";
import {
  type BySide,
  bySide,
  countOf,
  oneOf,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  totalCount,
} from "./ship.ts";
import { countUpTo } from "./sorted.ts";

export const MAX_TEAM_SIZE = 1_000_000;
const MAX_TOTAL_COUNT = 4_000_000_000;

export type Teams = BySide<Tqueue<Ship>>;

/** How many ships a side draws, or `in-order` to take its roster as the team itself. */
export type Draw = number | "in-order";

export interface Matchup {
  readonly rosters: Rosters;
  /** The same for both sides, or one for each. */
  readonly ships: Draw | BySide<Draw>;
}

export function drawOf({ ships }: Pick<Matchup, "ships">, side: Side): Draw {
  return typeof ships === "object" ? ships[side] : ships;
}

export function isGiven(matchup: Matchup, side: Side): boolean {
  return drawOf(matchup, side) === "in-order";
}

export function teamSizes(matchup: Matchup): BySide<number> {
  return bySide((side) => {
    const draw = drawOf(matchup, side);
    return draw === "in-order" ? totalCount(matchup.rosters[side]) : draw;
  });
}

/** The same matchup, with one side drawing this many. */
export function withSize(matchup: Matchup, side: Side, size: number): Matchup {
  return { ...matchup, ships: bySide((each) => (each === side ? size : drawOf(matchup, each))) };
}

export function checkMatchup(matchup: Matchup): void {
  for (const side of SIDES) {
    const roster = matchup.rosters[side];
    const odd = roster.find((ship) => !Number.isInteger(countOf(ship)) || countOf(ship) < 0);
    if (odd)
      throw new FleetError(`The count of ${odd.name} must be a whole number from 0, not ${odd.count}.`);
    if (totalCount(roster) === 0) throw new FleetError(`The ${side} roster has no ships.`);
    if (totalCount(roster) > MAX_TOTAL_COUNT)
      throw new FleetError(`The counts of the ${side} roster may add up to at most ${MAX_TOTAL_COUNT}.`);
    const size = teamSizes(matchup)[side];
    if (!Number.isInteger(size) || size < 1 || size > MAX_TEAM_SIZE) {
      throw new FleetError(`A team has 1 to ${MAX_TEAM_SIZE} ships, not ${size}.`);
    }
  }
}

/** A roster taken as a team: each line, as often as its count. */
export function inOrder(roster: readonly Ship[]): Ship[] {
  return roster.flatMap((line) => new Array<Ship>(countOf(line)).fill(oneOf(line)));
}

/** Finds the ship at any place of a roster whose counted lines are spelled out, without spelling them out. */
function shipFinder(roster: readonly Ship[]): (place: number) => Ship {
  const ships = roster.map(oneOf);
  let total = 0;
  const ends = roster.map((line) => {
    total += countOf(line);
    return total;
  });
  return (place) => ships[countUpTo(ends, place)];
}

/** Returns a function that makes both teams. Random ones are drawn uniformly, with replacement. */
export function teamDrawer(matchup: Matchup): (random: Random) => Teams {
  const sizes = teamSizes(matchup);
  const makers = bySide((side): ((random: Random) => Tqueue<Ship>) => {
    const roster = matchup.rosters[side];
    if (isGiven(matchup, side)) {
      const ships = inOrder(roster);
      return () => new Tqueue(ships);
    }
    const [shipAt, total] = [shipFinder(roster), totalCount(roster)];
    return (random) => {
      const team = new Tqueue<Ship>();
      while (team.size < sizes[side]) team.enqueue(shipAt(random.below(total)));
      return team;
    };
  });
  return (random) => bySide((side) => makers[side](random));
}
