import type { Random } from "@flotilla/random";
import { Tqueue } from "@flotilla/tqueue";
import { FleetError } from "./fleet-error.ts";
import { type BySide, bySide, type Rosters, type Ship, SIDES } from "./ship.ts";

export const MAX_TEAM_SIZE = 1_000_000;

export type Teams = BySide<Tqueue<Ship>>;

export interface Matchup {
  readonly rosters: Rosters;
  /** How many ships each side draws, or `in-order` to take each roster as the team itself. */
  readonly ships: number | "in-order";
}

export function teamSizes({ rosters, ships }: Matchup): BySide<number> {
  return bySide((side) => (ships === "in-order" ? rosters[side].length : ships));
}

export function checkMatchup(matchup: Matchup): void {
  for (const side of SIDES) {
    const size = teamSizes(matchup)[side];
    if (matchup.rosters[side].length === 0) throw new FleetError(`The ${side} roster has no ships.`);
    if (!Number.isInteger(size) || size < 1 || size > MAX_TEAM_SIZE) {
      throw new FleetError(`A team has 1 to ${MAX_TEAM_SIZE} ships, not ${size}.`);
    }
  }
}

/** Draws uniformly, with replacement. */
export function drawTeams({ rosters, ships }: Matchup, random: Random): Teams {
  return bySide((side) => {
    if (ships === "in-order") return new Tqueue(rosters[side]);
    const team = new Tqueue<Ship>();
    while (team.size < ships) team.enqueue(random.pick(rosters[side]));
    return team;
  });
}
