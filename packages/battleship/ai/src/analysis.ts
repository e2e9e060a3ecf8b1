import {
  cellOf,
  checkPosition,
  type Labels,
  type Position,
  RuleError,
  type Rules,
  type Square,
  shipSquaresLeft,
  soloView,
  squareOf,
} from "@flotilla/engine";
import { expertShot } from "./advice.ts";
import { findCandidates } from "./inference/candidates.ts";
import { type Posterior, posterior } from "./inference/posterior.ts";
import { UNIFORM_PRIOR } from "./inference/prior.ts";
import { type ProofLimits, perfectPlay } from "./search/perfect-play.ts";
import type { Solution } from "./search/solver.ts";
import type { PriorName } from "./strategy.ts";

export interface AnalysisOptions extends Labels {
  /** Used only if there are too many layouts to count, so that the chances are sampled. */
  readonly seed?: string;
  /** The prior that the expert uses to pick `best`. The reported chances always use the uniform prior. */
  readonly prior?: PriorName;
  /** Also prove the best shots, or throw if too many layouts remain. */
  readonly solve?: boolean;
}

export interface Analysis extends Posterior {
  /** Null once every ship square has been hit. */
  readonly best: Square | null;
  /** With perfect play: the mean number of shots still needed, and every optimal next shot. */
  readonly optimal?: { readonly shots: number; readonly best: readonly Square[] };
}

/** A position within any of these limits is solved however much work it takes: a minute at worst. */
const ALWAYS_SOLVED: readonly ProofLimits[] = [
  { layouts: 600, cells: 14, work: Number.POSITIVE_INFINITY },
  { layouts: 300, cells: 16, work: Number.POSITIVE_INFINITY },
  { layouts: 40, cells: 25, work: Number.POSITIVE_INFINITY },
];
/** Many larger positions are easy, so the solver tries each one briefly before giving up. */
const BRIEF_TRY: ProofLimits = { layouts: 600, cells: 40, work: 5_000_000 };

function solve(position: Position): Analysis["optimal"] {
  const { rules } = position;
  const candidates = findCandidates(position);
  const solution = [...ALWAYS_SOLVED, BRIEF_TRY].reduce<Solution | undefined>(
    (found, limits) => found ?? perfectPlay(candidates, UNIFORM_PRIOR, limits),
    undefined,
  );
  if (!solution) {
    const limits = ALWAYS_SOLVED.map(({ layouts, cells }) => `${layouts} layouts on ${cells}`).join(", or ");
    throw new RuleError(
      `Too much is still open to prove the best shot. Counting the untried squares that could hold a ship, the limit is ${limits}.`,
    );
  }
  const best = solution.best.toSorted((a, b) => a - b).map((cell) => squareOf(rules, cell));
  return { shots: shipSquaresLeft(position) + solution.misses, best };
}

function bestShot({ rules, shots }: Position, { probability }: Posterior, prior?: PriorName): Square | null {
  if (shipSquaresLeft({ rules, shots }) === 0) return null;
  const chances = probability.flat();
  for (const shot of shots) chances[cellOf(rules, shot)] = 0;
  const best = expertShot(soloView({ rules, shots }), prior);
  // The expert's chances are approximate, so it may pick an impossible square. If so, use the likeliest one.
  return chances[cellOf(rules, best)] > 0 ? best : squareOf(rules, chances.indexOf(Math.max(...chances)));
}

/** What `battleship analyze --json` prints. Throws if the position is malformed or contradicts itself. */
export function analyze(
  given: { readonly rules?: Partial<Rules>; readonly shots: Position["shots"] },
  { seed, prior, solve: solves, columnsFrom, letters }: AnalysisOptions = {},
): Analysis {
  const position = checkPosition(given);
  const counted = posterior(position, { seed, base: columnsFrom, letters });
  if (!solves) return { ...counted, best: bestShot(position, counted, prior) };
  const optimal = solve(position);
  return { ...counted, best: optimal?.best[0] ?? null, optimal };
}
