/** All that counts in a fight. */
export interface Strength {
  readonly attack: number;
  readonly defense: number;
}

export interface Ship extends Strength {
  readonly name: string;
  readonly type: string;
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
