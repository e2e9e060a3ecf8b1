import { cellOf, Game, type GameRecord, type Shot, type Side, type Square, squareOf } from "@flotilla/engine";
import { expertShot } from "./advice.ts";
import { quickChances } from "./inference/posterior.ts";

/** Only the first few shots of a classic game need more, and there the approximation is at its best. */
const WORK_A_POSITION = 3_000_000;
const WORK_A_GAME = 300_000_000;
/** Giving up less chance than this is a matter of taste. */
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
  /** It gave up a clear share of chance, and more than the expert would have for the sake of later shots. */
  readonly mistake: boolean;
  /** Whether the chances are counted exactly. */
  readonly exact: boolean;
}

/** A side's hits, split three ways: `hits = blind + skill + luck`. */
export interface Skill {
  readonly shots: number;
  readonly hits: number;
  /** The hits to expect from firing anywhere. */
  readonly blind: number;
  /** The further hits to expect from the squares chosen. */
  readonly skill: number;
  /** Hits beyond those expected. */
  readonly luck: number;
  /** `skill` as a share of what the likeliest squares would have given. */
  readonly accuracy: number;
  /** Up to three shots that gave up the most chance, worst first. */
  readonly mistakes: readonly GradedShot[];
}

/** Grades every shot of a game, in order. The shots of a salvo are all judged on what was known before it. */
export function gradeShots(record: GameRecord): GradedShot[] {
  const { rules, moves } = record;
  const game = new Game(record);
  const work = Math.min(WORK_A_POSITION, WORK_A_GAME / moves.length);
  return moves.flatMap((move) => {
    const side = game.turn;
    const known = { ...game.view(side), shots: [...game.shotsBy(side)] };
    const { exact, chances } = quickChances(known, work);
    const untried = new Set(chances.keys());
    for (const shot of game.shotsBy(side)) untried.delete(cellOf(rules, shot));
    return game.fire(move).map((shot, index) => {
      const [cell, open] = [cellOf(rules, shot), [...untried]];
      const best = open.reduce((top, other) => (chances[other] > chances[top] + 1e-12 ? other : top), cell);
      const fallsShortOf = (other: number): boolean => chances[other] - chances[cell] >= LEAST_MISTAKE;
      const expertCell = (): number => cellOf(rules, expertShot({ ...known, pending: move.slice(0, index) }));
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

export function skillOf(graded: readonly GradedShot[], side: Side): Skill {
  const shots = graded.filter((shot) => shot.side === side);
  const sum = (part: (shot: GradedShot) => number): number =>
    shots.reduce((total, shot) => total + part(shot), 0);
  const loss = ({ best, chance }: GradedShot): number => best.chance - chance;
  const hits = sum(({ outcome }) => Number(outcome !== "miss"));
  const blind = sum(({ blindChance }) => blindChance);
  const skill = sum(({ chance }) => chance) - blind;
  const possible = skill + sum(loss);
  return {
    shots: shots.length,
    hits,
    blind,
    skill,
    luck: hits - blind - skill,
    accuracy: possible > 1e-9 ? Math.max(0, skill / possible) : 1,
    mistakes: shots
      .filter(({ mistake }) => mistake)
      .sort((a, b) => loss(b) - loss(a))
      .slice(0, 3),
  };
}
