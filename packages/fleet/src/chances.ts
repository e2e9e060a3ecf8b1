import type { Interval } from "@flotilla/batch";
import type { Ending, Winner } from "./ship.ts";

/** A chance this near the target is fair. */
export const FAIR_WITHIN = 0.01;
/** The largest number below 1. */
const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/** How a result was sampled, where an exact one would have taken too long. */
export interface Sampling {
  readonly runs: number;
  readonly seed: string;
  /** Wilson's, at 95%, for each way that the battle can end. */
  readonly intervals: ByEnding<Interval>;
}

/** A value for each way that a battle can end. Only the volley rule has `draw` and `undecided`. */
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

/** Only the chances, of a result that has more. */
export function chancesIn({ rebel, imperial, stalemate, draw, undecided, sampled }: Chances): Chances {
  return {
    rebel,
    imperial,
    stalemate,
    ...(draw !== undefined && { draw, undecided }),
    ...(sampled && { sampled }),
  };
}

/** Corrects rounding in a long sum: a chance is exactly 1 if nothing else can happen, and below 1 otherwise. */
export function settleCertainty(chance: number, chanceOfAllElse: number): number {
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

/** How far the true chance may be from a sampled one, at 95%. It is 0 for an exact chance. */
export function marginOf(chances: Chances, ending: Ending): number {
  const [interval, chance = 0] = [chances.sampled?.intervals[ending], chances[ending]];
  return interval ? Math.max(interval.high - chance, chance - interval.low) : 0;
}
