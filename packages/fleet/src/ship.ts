/** All that counts in a fight. */
export interface Strength {
  readonly attack: number;
  readonly defense: number;
}

export interface Ship extends Strength {
  readonly name: string;
  readonly type: string;
  /** How many equal lines of a roster this one stands for: 1 unless given. */
  readonly count?: number;
  readonly cost?: number;
}

export type Side = "rebel" | "imperial";
export type Winner = Side | "stalemate";
export type BySide<T> = Readonly<Record<Side, T>>;
export type Rosters = BySide<readonly Ship[]>;

export const SIDES: readonly Side[] = ["rebel", "imperial"];

export function enemyOf(side: Side): Side {
  return side === "rebel" ? "imperial" : "rebel";
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { rebel: valueFor("rebel"), imperial: valueFor("imperial") };
}

export function byWinner<T>(valueFor: (winner: Winner) => T): Record<Winner, T> {
  return { ...bySide(valueFor), stalemate: valueFor("stalemate") };
}

export const STATS = ["attack", "defense", "count", "cost"] as const;
export type Stat = (typeof STATS)[number];

export const MAX_STAT = 1_000_000_000;

export function leastOf(stat: Stat): number {
  return stat === "defense" ? 1 : 0;
}

export function countOf({ count = 1 }: Ship): number {
  return count;
}

export function totalCount(roster: readonly Ship[]): number {
  return roster.reduce((sum, ship) => sum + countOf(ship), 0);
}

/** One of the ships that a line stands for. */
export function oneOf(line: Ship): Ship {
  const { count, ...ship } = line;
  return count === undefined ? line : ship;
}

/** The lines that stand for any ship at all. */
export function inService(roster: readonly Ship[]): Ship[] {
  return roster.filter((ship) => countOf(ship) > 0);
}
