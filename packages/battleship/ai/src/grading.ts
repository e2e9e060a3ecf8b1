import { cellOf, Game, type GameRecord, type Shot, type Side, type Square, squareOf } from "@flotilla/engine";
import { range, sum } from "d3-array";
import { expert } from "./expert/expert.ts";
import { Belief } from "./inference/belief.ts";
import { findCandidates } from "./inference/candidates.ts";
import { quickChances } from "./inference/posterior.ts";
import { type Reason, reasonFor } from "./reason.ts";
import { shotWorth } from "./shot-worth.ts";

/**
 * The work limit for counting a position's chances exactly. In a classic game only the first few shots exceed
 * it, and the approximation is very close there.
 */
const WORK_PER_POSITION = 3_000_000;
const WORK_PER_GAME = 300_000_000;
/** A shot that lengthens the game by less than this many shots is not called a mistake. */
const LEAST_COST = 0.25;
/**
 * Even a poor shot gives information, so its cost is only this share of its shortfall in `shotWorth`. The
 * value is chosen so that a player's costs add up to about the extra shots that they need over the expert.
 */
const SHARE_LOST = 0.8;

/** For `lowersAim`: a shot is clearly less likely to hit than another if its chance is this much lower. */
const LEAST_SHORTFALL = 0.05;

export interface GradedShot extends Shot {
  readonly side: Side;
  /** The shot's number among that side's shots, from 1. */
  readonly number: number;
  /** The shot's chance of hitting, given what the shooter knew and a uniform prior. */
  readonly chance: number;
  /** The likeliest square that the shooter could have chosen. */
  readonly best: Square & { readonly chance: number };
  /** The chance of hitting with a shot at a random untried square. */
  readonly blindChance: number;
  /** Whether the shot was clearly less likely to hit than both `best` and the expert's choice. */
  readonly lowersAim: boolean;
  /** Whether the shot made the game clearly longer, on average, than the expert's shot would have. */
  readonly mistake: boolean;
  /** About how many shots the mistake added to the game, or 0 if the shot is not a mistake. */
  readonly cost: number;
  /** For a mistake: why its square was unlikely. */
  readonly reason?: Reason;
  /** Whether the chances are counted exactly. */
  readonly exact: boolean;
}

interface Grading {
  readonly onProgress?: (share: number) => void;
  /** Approximates every chance, so that hundreds of games can be graded while someone waits. */
  readonly isQuick?: boolean;
}

/** How many shots `cell` loses against the expert's choice. The expert is slow, so it is asked lazily. */
function costOf(cell: number, worth: (cell: number) => number, expertCell: () => number): number {
  if (1 - worth(cell) < LEAST_COST) return 0;
  const [own, experts] = [cell, expertCell()].map(worth);
  const cost = own === 0 && experts > 0 ? 1 : SHARE_LOST * (experts - own);
  return cost < LEAST_COST ? 0 : cost;
}

/** Grades every shot of a game, in order. The shots of a salvo are all judged on what was known before it. */
export function gradeShots(record: GameRecord, { onProgress, isQuick }: Grading = {}): GradedShot[] {
  const { rules, moves } = record;
  const game = new Game(record);
  const untriedBy = [0, 1].map(() => new Set(range(rules.rows * rules.cols)));
  const work = isQuick ? 0 : Math.min(WORK_PER_POSITION, WORK_PER_GAME / moves.length);
  const experts = [0, 1].map(() => expert.start({ rules, seed: "" }));
  const belief = new Belief(rules);
  return moves.flatMap((move, number) => {
    onProgress?.(number / moves.length);
    const side = game.turn;
    const known = game.view(side);
    const candidates = findCandidates(known);
    const { exact, chances } = quickChances(known, work, candidates);
    const untried = untriedBy[side];
    return game.fire(move).map((shot, index) => {
      const [cell, open] = [cellOf(rules, shot), [...untried]];
      const best = open.reduce((top, other) => (chances[other] > chances[top] + 1e-12 ? other : top), cell);
      let expertsChoice: number | undefined;
      const expertCell = (): number => {
        expertsChoice ??= cellOf(rules, experts[side].shoot({ ...known, pending: move.slice(0, index) }));
        return expertsChoice;
      };
      const fallsShortOf = (other: number): boolean => chances[other] - chances[cell] >= LEAST_SHORTFALL;
      const cost = best === cell ? 0 : costOf(cell, shotWorth(belief, candidates, chances, open), expertCell);
      untried.delete(cell);
      return {
        side,
        number: known.shots.length + index + 1,
        ...shot,
        chance: chances[cell],
        best: { ...squareOf(rules, best), chance: chances[best] },
        blindChance: sum(open, (other) => chances[other]) / open.length,
        lowersAim: fallsShortOf(best) && fallsShortOf(expertCell()),
        mistake: cost > 0,
        cost,
        ...(cost > 0 && { reason: reasonFor(known, shot, chances[cell], candidates) }),
        exact,
      };
    });
  });
}
