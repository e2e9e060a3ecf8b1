import { cellOf, Game, type GameRecord, type Shot, type Side, type Square, squareOf } from "@flotilla/engine";
import { expert } from "./expert/expert.ts";
import { quickChances } from "./inference/posterior.ts";

/** Only the first few shots of a classic game need more, and there the approximation is at its best. */
const WORK_A_POSITION = 3_000_000;
const WORK_A_GAME = 300_000_000;
/** A shot that gives up less chance than this is not called a mistake. */
const LEAST_MISTAKE = 0.05;

export interface GradedShot extends Shot {
  readonly side: Side;
  /** Its number among that side's shots, from 1. */
  readonly number: number;
  /** Its chance to hit, from what the shooter knew, if every layout were as likely. */
  readonly chance: number;
  /** The likeliest square that the shooter could have chosen. */
  readonly best: Square & { readonly chance: number };
  /** The chance of a shot at any untried square. */
  readonly blindChance: number;
  /** Whether it gave up clearly more chance than the expert would have, for the sake of later shots. */
  readonly mistake: boolean;
  /** Whether the chances are counted exactly. */
  readonly exact: boolean;
}

interface Grading {
  readonly onProgress?: (share: number) => void;
  /** Approximates every chance, so that hundreds of games can be graded while someone waits. */
  readonly isQuick?: boolean;
}

/** Grades every shot of a game, in order. The shots of a salvo are all judged on what was known before it. */
export function gradeShots(record: GameRecord, { onProgress, isQuick }: Grading = {}): GradedShot[] {
  const { rules, moves } = record;
  const game = new Game(record);
  const untriedBy = [0, 1].map(() => new Set(Array(rules.rows * rules.cols).keys()));
  const work = isQuick ? 0 : Math.min(WORK_A_POSITION, WORK_A_GAME / moves.length);
  const experts = [0, 1].map(() => expert.start({ rules, seed: "" }));
  return moves.flatMap((move, number) => {
    onProgress?.(number / moves.length);
    const side = game.turn;
    const known = game.view(side);
    const { exact, chances } = quickChances(known, work);
    const untried = untriedBy[side];
    return game.fire(move).map((shot, index) => {
      const [cell, open] = [cellOf(rules, shot), [...untried]];
      const best = open.reduce((top, other) => (chances[other] > chances[top] + 1e-12 ? other : top), cell);
      const fallsShortOf = (other: number): boolean => chances[other] - chances[cell] >= LEAST_MISTAKE;
      const expertCell = (): number =>
        cellOf(rules, experts[side].shoot({ ...known, pending: move.slice(0, index) }));
      untried.delete(cell);
      return {
        side,
        number: known.shots.length + index + 1,
        ...shot,
        chance: chances[cell],
        best: { ...squareOf(rules, best), chance: chances[best] },
        blindChance: open.reduce((sum, other) => sum + chances[other], 0) / open.length,
        mistake: fallsShortOf(best) && fallsShortOf(expertCell()),
        exact,
      };
    });
  });
}
