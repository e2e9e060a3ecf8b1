import {
  type ColumnBase,
  cellOf,
  type Labels,
  type Position,
  RuleError,
  shipSquaresLeft,
  squareName,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { countPlacements } from "../simple/density.ts";
import { Belief } from "./belief.ts";
import { type Candidates, findCandidates } from "./candidates.ts";
import { findContradiction } from "./contradiction.ts";
import { estimateLayouts } from "./estimate.ts";
import { countLayouts, type LayoutCount } from "./exact.ts";
import type { Prior } from "./prior.ts";

/**
 * The work limit for exact counting. It is enough for any classic position, and takes a second or two at
 * most.
 */
const EXACT_WORK = 150_000_000;
/** The limit is lower with bent ships. The kernel can't count them, so each unit of work takes longer. */
const EXACT_WORK_WITH_SHAPES = 20_000_000;
const SAMPLING_WORK = 12_000_000;

export interface Posterior {
  /** False if counting would have passed the work limit, so that the figures are estimates. */
  readonly exact: boolean;
  /** Half the width of the widest 95% interval for any square's chance. It is 0 when exact. */
  readonly margin: number;
  /** How many layouts fit the shots, in decimal. Swapping two identical ships makes a different layout. */
  readonly layouts: string;
  /** The chance of a ship on each square, by row and column: 1 on a hit, and 0 on a miss. */
  readonly probability: readonly (readonly number[])[];
}

/** Throws, naming the first shot that can't be true, if no layout agrees with the position. */
function checkConsistent(position: Position, labels: Labels): void {
  const shots = findContradiction(position);
  if (shots === undefined) return;
  if (shots === 0) throw new RuleError("No layout of this fleet fits on the board.");
  const shot = position.shots[shots - 1];
  throw new RuleError(
    `Shot ${shots} (${squareName(shot, labels)}, ${shot.outcome}) contradicts the answers before it: no layout agrees with them all.`,
  );
}

function withAnswers({ rules, shots }: Position, chances: ArrayLike<number>): number[] {
  const known = Array.from(chances);
  for (const shot of shots) known[cellOf(rules, shot)] = Number(shot.outcome !== "miss");
  return known;
}

const shares = ({ layouts, covering }: LayoutCount): Float64Array => covering.map((count) => count / layouts);

/**
 * Each cell's approximate chance, from a `Belief`. If the hits are too many for a belief, it falls back on
 * the logarithms of placement counts, scaled to sum to the number of ship squares left.
 */
function approximate(position: Position, candidates: Candidates, prior?: Prior): number[] {
  const belief = new Belief(position.rules);
  if (belief.update(candidates, prior)) return candidates.hitIndex.map((_, cell) => belief.chance(cell));
  const counts = Array.from(countPlacements(candidates), Math.log1p);
  for (const shot of position.shots) counts[cellOf(position.rules, shot)] = 0;
  const scale = shipSquaresLeft(position) / (counts.reduce((sum, count) => sum + count, 0) || 1);
  return counts.map((count) => Math.min(1, count * scale));
}

export interface Chances {
  /** True if the chances come from counting every layout, and false if they are approximate. */
  readonly exact: boolean;
  /** For each cell, the chance of a ship: 1 on a hit, and 0 on a miss. */
  readonly chances: readonly number[];
}

/** Each cell's chance. It is exact if counting takes at most `maxWork`, and otherwise approximate. */
export function quickChances(
  position: Position,
  maxWork: number,
  candidates = findCandidates(position),
): Chances {
  const count = maxWork > 0 ? countLayouts(candidates, maxWork) : undefined;
  const exact = count !== undefined && count.layouts > 0;
  return { exact, chances: withAnswers(position, exact ? shares(count) : approximate(position, candidates)) };
}

export function approximateChances(position: Position, expect: (candidates: Candidates) => Prior): Chances {
  const candidates = findCandidates(position);
  return {
    exact: false,
    chances: withAnswers(position, approximate(position, candidates, expect(candidates))),
  };
}

export interface PosteriorOptions {
  /** Seeds the sampling, which is used only if there are too many layouts to count exactly. */
  readonly seed?: string;
  /** How to name a square in an error. */
  readonly letters?: Labels["letters"];
  readonly base?: ColumnBase;
}

/** The posterior under a uniform prior over layouts. Throws if the answers contradict each other. */
export function posterior(
  position: Position,
  { seed = "", base, letters }: PosteriorOptions = {},
): Posterior {
  checkConsistent(position, { columnsFrom: base, letters });
  const { rows, cols } = position.rules;
  const candidates = findCandidates(position);
  const exact = countLayouts(candidates, position.rules.shapes ? EXACT_WORK_WITH_SHAPES : EXACT_WORK);
  const count = exact
    ? { ...exact, margin: 0 }
    : estimateLayouts(candidates, SAMPLING_WORK, new Random(seed, "estimate"));
  if (!(count.layouts > 0)) {
    throw new RuleError("No layout was found that agrees with these answers. Check them for a mistake.");
  }
  const chances = withAnswers(position, shares(count));
  return {
    exact: exact !== undefined,
    margin: count.margin,
    layouts: count.layouts
      .toLocaleString("en-US", {
        useGrouping: false,
        maximumSignificantDigits: exact ? 21 : count.margin < 0.1 ? 2 : 1,
      })
      .replace(/\..*/, ""),
    probability: Array.from({ length: rows }, (_, row) => chances.slice(row * cols, (row + 1) * cols)),
  };
}
