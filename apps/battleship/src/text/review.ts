import { type GradedShot, skillOf } from "@flotilla/ai";
import { formatTable, print } from "@flotilla/command";
import { type GameRecord, type Labels, squareName } from "@flotilla/engine";
import { percent, printable } from "@flotilla/report/text";
import { chanceWords, mistakeWords, REVIEW_ASSUMES, skillWords } from "@flotilla/session";

export function printReview(record: GameRecord, graded: readonly GradedShot[], labels: Labels): void {
  const rows = graded.map(({ exact, ...shot }) => {
    const chanceOf = ({ chance }: { chance: number }): string =>
      exact ? percent(chance, 1) : `~${percent(chance, 0)}`;
    const { side, number, outcome, best } = shot;
    return [
      record.seats[side].name,
      `${number}`,
      squareName(shot, labels),
      outcome,
      chanceOf(shot),
      squareName(best, labels),
      chanceOf(best),
    ];
  });
  print(
    formatTable({ head: ["Player", "Shot", "Square", "Result", "Chance", "Likeliest", "Its chance"], rows }),
  );
  print(`${REVIEW_ASSUMES}${graded.every(({ exact }) => exact) ? "" : " Those marked ~ are approximate."}`);
  for (const side of new Set(graded.map((shot) => shot.side).sort())) {
    const skill = skillOf(graded, side);
    print(`\n${printable(record.seats[side].name)}: ${skillWords(skill)}`);
    for (const shot of skill.mistakes)
      print(
        `  Shot ${shot.number}, ${squareName(shot, labels)}: ${chanceWords(shot, labels)}.\n    ${mistakeWords(record.rules, shot, labels)}`,
      );
  }
}
