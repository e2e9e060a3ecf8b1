import { type GradedShot, gradeShots } from "@flotilla/ai";
import {
  cellOf,
  type GameRecord,
  neighboursOf,
  type Position,
  type Square,
  TrackingGrid,
} from "@flotilla/engine";
import { positionBefore } from "../review-model.ts";

export const MISTAKE_WORDS = {
  impossible: "firing where no ship could fit",

  strayed: "firing away from a wounded ship",
  finishing: "trying the less likely side of a hit",
  hunting: "hunting where ships had little room",
} as const;

export type MistakeKind = keyof typeof MISTAKE_WORDS;

export interface Mistake {
  readonly kind: MistakeKind;
  readonly position: Position;
  /** The earlier shots of its salvo, which had not been answered yet. */
  readonly picked: readonly Square[];
  readonly shot: GradedShot;
}

function isBesideWound({ rules, shots }: Position, square: Square): boolean {
  const { marks } = new TrackingGrid(rules, shots);
  return neighboursOf(rules, square).some((other) => marks[cellOf(rules, other)] === "hit");
}

function kindOf(position: Position, shot: GradedShot): MistakeKind {
  if (shot.chance === 0) return "impossible";
  if (!isBesideWound(position, shot.best)) return "hunting";
  return isBesideWound(position, shot) ? "finishing" : "strayed";
}

/** Grades the user's shots in quick mode. `mistakes` holds the shots for which `isPoor` is true. */
export function studyGame(
  record: GameRecord,
  isPoor: (shot: GradedShot) => boolean,
): { shots: GradedShot[]; mistakes: Mistake[] } {
  const shots = gradeShots(record, { isQuick: true }).filter(({ side }) => side === 0);
  const mistakes = shots.filter(isPoor).map((shot) => {
    const position = positionBefore(record, 0, shot.number);
    const picked = shots.slice(position.shots.length, shot.number - 1).map(({ row, col }) => ({ row, col }));
    return { kind: kindOf(position, shot), position, picked, shot };
  });
  return { shots, mistakes };
}
