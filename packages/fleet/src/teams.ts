import type { Tqueue } from "@flotilla/tqueue";
import { min } from "d3-array";
import { FleetError } from "./fleet-error.ts";
import {
  type BySide,
  bySide,
  countOf,
  inService,
  oneOf,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  totalCount,
} from "./ship.ts";
import { foldedName, withoutFloatError } from "./stats.ts";

export const MAX_TEAM_SIZE = 1_000_000;
const MAX_TOTAL_COUNT = 4_000_000_000;

export type Teams = BySide<Tqueue<Ship>>;

/**
 * How a side gets its team: a number of ships drawn at random, `in-order` for the roster itself, or
 * `budget` to buy ships at random until it can afford no more.
 */
export type TeamChoice = number | "in-order" | "budget";

export type RuleName = "duel" | "volley";

export interface Matchup {
  readonly rosters: Rosters;
  /** How teams are chosen: one `TeamChoice` for both sides, or one for each. */
  readonly ships: TeamChoice | BySide<TeamChoice>;
  /** By default `volley` if any ship has an accuracy or attacks with dice, and otherwise `duel`. */
  readonly rule?: RuleName;
  /** Under a rule that has rounds, a battle that is still going after this many is undecided. */
  readonly rounds?: number;
  /** What a side may spend, if its `ships` is `"budget"`. */
  readonly budget?: number;
  /** Names that replace Imperial and Rebel, in reports and in changes such as `rebel:attack=85%`. */
  readonly names?: Partial<BySide<string>>;
}

export function teamChoiceOf({ ships }: Pick<Matchup, "ships">, side: Side): TeamChoice {
  return typeof ships === "object" ? ships[side] : ships;
}

export function hasFixedTeam(matchup: Matchup, side: Side): boolean {
  return teamChoiceOf(matchup, side) === "in-order";
}

/** Each side's number of ships. For a side that buys its team, this is the most that it could afford. */
export function teamSizes(matchup: Matchup): BySide<number> {
  return bySide((side) => {
    const [draw, roster] = [teamChoiceOf(matchup, side), matchup.rosters[side]];
    if (draw === "budget") return affordable(matchup.budget ?? 0, leastCost(roster));
    return draw === "in-order" ? totalCount(roster) : draw;
  });
}

export function leastCost(roster: readonly Ship[]): number {
  return min(inService(roster), ({ cost = 0 }) => cost) ?? Number.POSITIVE_INFINITY;
}

/** Raises a budget very slightly, since costs such as 0.1 aren't exact in binary and could add up past it. */
export function withRoundingRoom(budget: number): number {
  return budget * (1 + 1e-12);
}

/** How many ships of this cost a budget buys. */
export function affordable(budget: number, cost: number): number {
  return Math.floor(withoutFloatError(budget / cost));
}

export function checkCosts(roster: readonly Ship[], budget: number): void {
  const free = inService(roster).find(({ cost }) => !cost);
  if (free) {
    throw new FleetError(
      `A budget needs every ship to have a cost above 0, and ${free.name} has none. Give it one in a column called cost, or set its count to 0. If that column has another name, give --column cost=NAME.`,
    );
  }
  if (!(leastCost(roster) <= budget))
    throw new FleetError(
      `A budget of ${budget} buys no ship: the cheapest on one side costs ${leastCost(roster)}.`,
    );
}

/** A copy of the matchup in which `side` draws `size` random ships. */
export function withSize(matchup: Matchup, side: Side, size: number): Matchup {
  return { ...matchup, ships: bySide((each) => (each === side ? size : teamChoiceOf(matchup, each))) };
}

export function checkTeams(matchup: Matchup): void {
  for (const side of SIDES) {
    const roster = matchup.rosters[side];
    const odd = roster.find((ship) => !Number.isInteger(countOf(ship)) || countOf(ship) < 0);
    if (odd)
      throw new FleetError(`The count of ${odd.name} must be a whole number from 0, not ${odd.count}.`);
    if (totalCount(roster) === 0) throw new FleetError(`The ${side} roster has no ships.`);
    if (totalCount(roster) > MAX_TOTAL_COUNT)
      throw new FleetError(`The counts of the ${side} roster may add up to at most ${MAX_TOTAL_COUNT}.`);
    if (teamChoiceOf(matchup, side) === "budget") checkCosts(roster, matchup.budget ?? 0);
  }
  for (const size of Object.values(teamSizes(matchup))) {
    if (!Number.isInteger(size) || size < 1 || size > MAX_TEAM_SIZE) {
      throw new FleetError(`A team has 1 to ${MAX_TEAM_SIZE} ships, not ${size}.`);
    }
  }
}

/** The whole roster as a team, with each line repeated `count` times. */
export function inOrder(roster: readonly Ship[]): Ship[] {
  return roster.flatMap((line) => new Array<Ship>(countOf(line)).fill(oneOf(line)));
}

/** Appends 1 and 2 if the sides have the same name, so that results and changes can tell them apart. */
export function distinctNames({ imperial, rebel }: Partial<BySide<string>>): Matchup["names"] {
  if (imperial === undefined && rebel === undefined) return undefined;
  const areAlike = foldedName(imperial ?? "imperial") === foldedName(rebel ?? "rebel");
  return areAlike
    ? { imperial: `${imperial ?? rebel} 1`, rebel: `${imperial ?? rebel} 2` }
    : { imperial, rebel };
}
