import { sum } from "d3-array";

/** The two stats that every ship has. */
export interface Strength {
  readonly attack: number;
  readonly defense: number;
}

export interface Ship extends Strength {
  readonly name: string;
  readonly type: string;
  /** How many such ships the roster has. The default is 1. */
  readonly count?: number;
  readonly cost?: number;
  readonly faction?: string;
  /** The chance that a shot hits, from 0 to 1. This and the stats below count only if the rule lists them. */
  readonly accuracy?: number;
  /** Shots in each round. */
  readonly shots?: number;
  /** Subtracted from the damage of each hit that the ship takes. */
  readonly armor?: number;
  /** Extra hit points, added to the ship's defense. */
  readonly shields?: number;
  /** How many hits the ship lets its side ignore, over the whole battle. */
  readonly absorb?: number;
  /** A multiplier on this ship's damage, keyed by the target's type. */
  readonly vs?: Readonly<Record<string, number>>;
  /** The text of stats written as dice, such as `2d6+1` or `7+ d10`. The numeric field holds the mean. */
  readonly notation?: Readonly<Partial<Record<"attack" | "shots" | "accuracy", string>>>;
}

export type Side = "rebel" | "imperial";
export type Winner = Side | "stalemate";
/** How a battle can end. A `draw` destroys both sides, and a limit on rounds leaves a battle `undecided`. */
export type Ending = Winner | "draw" | "undecided";
export type BySide<T> = Readonly<Record<Side, T>>;
export type Rosters = BySide<readonly Ship[]>;

export const SIDES: readonly Side[] = ["rebel", "imperial"];

export function enemyOf(side: Side): Side {
  return side === "rebel" ? "imperial" : "rebel";
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { rebel: valueFor("rebel"), imperial: valueFor("imperial") };
}

/** The order in which the `battle` command takes the two sides' roster files. */
export const FILE_ORDER: readonly Side[] = ["imperial", "rebel"];

export function countOf({ count = 1 }: Ship): number {
  return count;
}

export function totalCount(roster: readonly Ship[]): number {
  return sum(roster, (ship) => countOf(ship));
}

/** A single ship from a roster line, which is the line without its `count`. */
export function oneOf(line: Ship): Ship {
  const { count, ...ship } = line;
  return count === undefined ? line : ship;
}

/** The lines whose count is above 0. */
export function inService(roster: readonly Ship[]): Ship[] {
  return roster.filter((ship) => countOf(ship) > 0);
}

/** The damage that destroys a ship. Under the duel rule shields aren't read, so this is just its defense. */
export function hitPointsOf({ defense, shields = 0 }: Ship): number {
  return defense + shields;
}

export interface Faction {
  readonly name: string;
  readonly ships: readonly Ship[];
}
