import type { GradedShot, Skill } from "@flotilla/ai";
import { type ColumnBase, type GameRecord, otherSide, squareName } from "@flotilla/engine";
import { fleetMarks, type SquareMark } from "./pictures.ts";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
const signed = (hits: number): string => `${hits < 0 ? "-" : "+"}${Math.abs(hits).toFixed(1)}`;

/** A shot's chance beside the best that there was. */
export function chanceWords({ chance, best }: GradedShot, base: ColumnBase = 0): string {
  if (percent(chance) === percent(best.chance)) return `${percent(chance)} chance, as good as any`;
  return `${percent(chance)} chance; ${squareName(best, base)} had ${percent(best.chance)}`;
}

export function skillWords({ shots, hits, blind, skill, luck, accuracy }: Skill): string {
  return (
    `${hits} hits in ${shots} shots: ${blind.toFixed(1)} blind, ${signed(skill)} by skill, ` +
    `${signed(luck)} by luck. Accuracy ${percent(accuracy)}.`
  );
}

/** The fleet that a shot was aimed at, just after that shot. */
export function marksAfter(
  { rules, layouts }: GameRecord,
  graded: readonly GradedShot[],
  shot: GradedShot,
): SquareMark[] {
  const fired = graded.filter(({ side, number }) => side === shot.side && number <= shot.number);
  return fleetMarks(rules, layouts[otherSide(shot.side)], fired);
}
