import { byWinner, type Winner } from "./ship.ts";

/** A chance this near the target is fair. */
export const FAIR_WITHIN = 0.01;
/** The largest number below 1. */
const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

export type Chances = Readonly<Record<Winner, number>>;

/** Only the three chances, of a result that has more. */
export function chancesIn(result: Chances): Chances {
  return byWinner((winner) => result[winner]);
}

/** A long sum can round to 1, or fall just short of it. A chance is 1 exactly when nothing else can happen. */
export function settleCertainty(chance: number, chanceOfAllElse: number): number {
  return chanceOfAllElse > 0 ? Math.max(0, Math.min(chance, ALMOST_CERTAIN)) : 1;
}

/** The Rebels' share of the battles that have a winner. A stalemate favours neither side. */
export function rebelShare({ rebel, imperial }: Chances): number {
  return rebel + imperial > 0 ? rebel / (rebel + imperial) : 0.5;
}

export function gapFrom(chances: Chances, target: number): number {
  return Math.abs(rebelShare(chances) - target);
}

export function isFair(chances: Chances, target: number): boolean {
  return gapFrom(chances, target) <= FAIR_WITHIN;
}
