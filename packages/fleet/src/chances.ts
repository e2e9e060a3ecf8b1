import type { Interval } from "@flotilla/batch";
import type { Ending, Winner } from "./ship.ts";

/** The Rebels' share of the wins counts as fair if it is within this distance of the target. */
export const FAIR_WITHIN = 0.01;
/** The largest number below 1. */
const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/** How a result was sampled, where an exact one would have taken too long. */
export interface Sampling {
  readonly runs: number;
  readonly seed: string;
  /** The 95% Wilson interval for the chance of each ending. */
  readonly intervals: ByEnding<Interval>;
}

/** A value for each way that a battle can end. Not every rule has `draw` and `undecided`. */
export type ByEnding<Value> = Readonly<Record<Winner, Value> & Partial<Record<Ending, Value>>>;

export interface Chances extends ByEnding<number> {
  /** Absent if the chances are exact. */
  readonly sampled?: Sampling;
}

export function byEnding<Value>(
  endings: readonly Ending[],
  valueFor: (ending: Ending) => Value,
): ByEnding<Value> {
  return Object.fromEntries(endings.map((ending) => [ending, valueFor(ending)])) as ByEnding<Value>;
}

/** Copies the `Chances` fields out of a larger result. */
export function chancesIn({ rebel, imperial, stalemate, draw, undecided, sampled }: Chances): Chances {
  return {
    rebel,
    imperial,
    stalemate,
    ...(draw !== undefined && { draw, undecided }),
    ...(sampled && { sampled }),
  };
}

/** Corrects rounding error in a sum. Returns exactly 1 if nothing else can happen, and otherwise less. */
export function clampProbability(chance: number, chanceOfAllElse: number): number {
  return chanceOfAllElse > 0 ? Math.max(0, Math.min(chance, ALMOST_CERTAIN)) : 1;
}

/** The Rebels' share of the battles that have a winner. Other endings favour neither side. */
export function rebelShare({ rebel, imperial }: Chances): number {
  return rebel + imperial > 0 ? rebel / (rebel + imperial) : 0.5;
}

export function gapFrom(chances: Chances, target: number): number {
  return Math.abs(rebelShare(chances) - target);
}

export function isFair(chances: Chances, target: number): boolean {
  return gapFrom(chances, target) <= FAIR_WITHIN;
}

/** The 95% margin of error of a sampled chance. It is 0 for an exact chance. */
export function marginOf(chances: Chances, ending: Ending): number {
  const [interval, chance = 0] = [chances.sampled?.intervals[ending], chances[ending]];
  return interval ? Math.max(interval.high - chance, chance - interval.low) : 0;
}
