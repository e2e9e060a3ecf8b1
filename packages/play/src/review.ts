import type { GradedShot, Skill } from "@flotilla/ai";
import { type ColumnBase, type GameRecord, otherSide, squareName } from "@flotilla/engine";
import { oddsWords } from "./news.ts";
import { fleetMarks, type SquareMark } from "./pictures.ts";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
const signed = (hits: number): string => `${hits <= -0.05 ? "-" : "+"}${Math.abs(hits).toFixed(1)}`;
const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A shot's chance beside the best that there was. */
export function chanceWords({ chance, best, exact }: GradedShot, base: ColumnBase = 0): string {
  const [own, top] = [chance, best.chance].map((each) => oddsWords(each, exact));
  return own === top
    ? `${own} chance, as good as any`
    : `${own} chance; ${squareName(best, base)} had ${top}`;
}

export function skillWords({ shots, hits, blind, skill, luck, accuracy }: Skill): string {
  return (
    `${some(hits, "hit")} in ${some(shots, "shot")}, with ${percent(accuracy)} accuracy.\n` +
    `Firing anywhere would expect ${blind.toFixed(1)} hits: ${signed(skill)} came by skill, and ${signed(luck)} by luck.`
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
