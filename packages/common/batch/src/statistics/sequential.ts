import { type Moments, squaresAbout } from "./moments.ts";
import type { Interval } from "./proportion.ts";

/**
 * This is a sequential test by betting. To test a candidate mean, an imaginary bettor bets that each result
 * will be above it. If the candidate is true, the bets are fair, and the chance that the bettor's wealth ever
 * grows 40-fold is at most 2.5% (Ville's inequality). So such growth rejects the candidate.
 */
const WEALTH_TO_REJECT = 40;
const BISECTION_STEPS = 40;

/**
 * The bettor's wealth is split among several fixed bet sizes, each a share of the worst possible loss. Most
 * goes on large bets, which detect a clear gap quickly. By Fan's inequality, a bet's log gain on a result y
 * is at least `share * y - drag * y * y`, so the test needs only sums and sums of squares.
 */
const STAKES = Array.from({ length: 16 }, (_, step) => {
  const share = 0.75 / 2 ** step;
  return { share, drag: -Math.log1p(-share) - share, weight: 1 / ((step + 1) * (step + 2)) };
});

/** The only assumptions that the test makes about the trials. */
export interface Bounds {
  /** No trial's value is further than this from 0. */
  readonly reach: number;
  /** No group has more trials than this. */
  readonly groupSize: number;
}

/** The mean is above 0, below 0, or closer to 0 than the margin. */
export type Verdict = "above" | "below" | "within";

/**
 * A lower bound on the wealth of a bettor who started with 1, and bet on every group that its mean is above
 * `level`.
 */
function wealthOver(level: number, moments: Moments, { reach, groupSize }: Bounds): number {
  const worstLoss = groupSize * (reach + level);
  const gains = (moments.sum - level * moments.trials) / worstLoss;
  const squares = squaresAbout(moments, level) / worstLoss ** 2;
  return STAKES.reduce(
    (sum, { share, drag, weight }) => sum + weight * Math.exp(share * gains - drag * squares),
    0,
  );
}

function lowestMean(moments: Moments, bounds: Bounds): number {
  let [disproved, possible] = [-bounds.reach, moments.sum / moments.trials];
  for (let step = 0; step < BISECTION_STEPS && moments.trials > 0; step++) {
    const middle = (disproved + possible) / 2;
    if (wealthOver(middle, moments, bounds) >= WEALTH_TO_REJECT) disproved = middle;
    else possible = middle;
  }
  return disproved;
}

/** A 95% confidence sequence: an interval that is valid however often it is checked, for any distribution. */
export function anytimeInterval(moments: Moments, bounds: Bounds): Interval {
  const mirrored = { ...moments, sum: -moments.sum, sumByTrials: -moments.sumByTrials };
  return { low: lowestMean(moments, bounds), high: -lowestMean(mirrored, bounds) };
}

/** The verdict that an `anytimeInterval` supports, or `undefined` if more trials are needed. */
export function verdictOn({ low, high }: Interval, margin: number): Verdict | undefined {
  if (low > 0) return "above";
  if (high < 0) return "below";
  return low > -margin && high < margin ? "within" : undefined;
}
