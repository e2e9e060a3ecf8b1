import { type GradedShot, gradeShots, skillOf } from "@flotilla/ai";
import { formatTable, percent, print, printable } from "@flotilla/command";
import { type ColumnBase, type GameRecord, type Side, squareName } from "@flotilla/engine";
import { chanceWords, skillWords } from "@flotilla/play";

export function shootersOf(graded: readonly GradedShot[]): Side[] {
  return [...new Set(graded.map(({ side }) => side))].sort();
}

export function printReview(record: GameRecord, base: ColumnBase): void {
  const graded = gradeShots(record);
  const rows = graded.map((shot) => [
    record.seats[shot.side].name,
    `${shot.number}`,
    squareName(shot, base),
    shot.outcome,
    shot.exact ? percent(shot.chance, 1) : `~${percent(shot.chance, 0)}`,
    squareName(shot.best, base),
    shot.exact ? percent(shot.best.chance, 1) : `~${percent(shot.best.chance, 0)}`,
  ]);
  print(formatTable({ head: ["Player", "Shot", "Square", "Result", "Chance", "Best", "Its chance"], rows }));
  const estimated = graded.filter(({ exact }) => !exact).length;
  if (estimated > 0)
    print(`Chances counted exactly: ${graded.length - estimated}. Approximated (~): ${estimated}.`);
  for (const side of shootersOf(graded)) {
    const skill = skillOf(graded, side);
    print(`\n${printable(record.seats[side].name)}: ${skillWords(skill)}`);
    for (const shot of skill.mistakes)
      print(`  Shot ${shot.number}, ${squareName(shot, base)}: ${chanceWords(shot, base)}.`);
  }
}
