import {
  CLASSIC,
  drawLayout,
  Ocean,
  type Position,
  type Square,
  shipSquares,
  shipSquaresLeft,
  soloView,
  squareOf,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { findCandidates } from "../inference/candidates.ts";
import { quickChances } from "../inference/posterior.ts";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { density } from "../simple/density.ts";
import { perfectPlay } from "./perfect-play.ts";

const PROOF = { layouts: 40, cells: 18, work: 300_000 };
const COUNTING_WORK = 200_000;
/** A puzzle needs at least this many possible shots for each best one, so that guessing seldom works. */
const CHOICES_PER_ANSWER = 4;
const SURE = 0.999;
const MOST_GAMES = 300;

export interface Endgame {
  readonly position: Position;
  /** For each cell, the exact chance of a ship. */
  readonly chances: readonly number[];
  /** Every shot that is proved to minimise the expected number of further shots. `shots` is that minimum. */
  readonly best: readonly Square[];
  readonly shots: number;
}

function proved(position: Position): Endgame | undefined {
  const solution = perfectPlay(findCandidates(position), UNIFORM_PRIOR, PROOF);
  if (!solution) return undefined;
  const { chances, exact } = quickChances(position, COUNTING_WORK);
  const squaresLeft = shipSquaresLeft(position);
  const hits = shipSquares(position.rules) - squaresLeft;
  const isOpen = exact && chances.filter((chance) => chance > SURE).length === hits;
  const live = chances.filter((chance) => chance > 0).length - hits;
  if (!isOpen || live < CHOICES_PER_ANSWER * solution.best.length) return undefined;
  const best = solution.best.map((cell) => squareOf(position.rules, cell));
  return { position, chances, best, shots: squaresLeft + solution.misses };
}

/** Finds a puzzle: a late position in a classic game, with no certain hit, whose best shots are proved. */
export function findEndgame(seed: string): Endgame {
  for (let game = 0; game < MOST_GAMES; game++) {
    const ocean = new Ocean(CLASSIC, drawLayout(CLASSIC, new Random(seed, "endgame", game)));
    const shooter = density.start({ rules: CLASSIC, seed });
    for (let sunk = 0; sunk < CLASSIC.fleet.length; ) {
      const position = { rules: CLASSIC, shots: [...ocean.shots] };
      const endgame = sunk >= CLASSIC.fleet.length - 2 ? proved(position) : undefined;
      if (endgame) return endgame;
      if (ocean.fire(shooter.shoot(soloView(position))).outcome === "sunk") sunk++;
    }
  }
  throw new Error(`No endgame turned up in ${MOST_GAMES} games.`);
}
