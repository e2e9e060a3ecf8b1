import { type Moments, squaresAbout } from "./moments.ts";
import type { Interval } from "./proportion.ts";

/** A fair bettor's wealth ever grows this many times over with a chance of at most 2.5%, by Ville's inequality. */
const PROOF = 40;
const HALVINGS = 40;

/**
 * The bettor's wealth is split among fixed stakes, each a share of what the worst result could cost.
 * Most goes on bold ones, which settle a clear gap quickly. By Fan's inequality, a stake's log gain
 * on a result y is at least `share * y - drag * y * y`, so sums and squares are all that it needs.
 */
const STAKES = Array.from({ length: 16 }, (_, step) => {
  const share = 0.75 / 2 ** step;
  return { share, drag: -Math.log1p(-share) - share, weight: 1 / ((step + 1) * (step + 2)) };
});

/** All that is assumed of the trials. */
export interface Bounds {
  /** No trial's value is further than this from 0. */
  readonly reach: number;
  /** No group has more trials than this. */
  readonly groupSize: number;
}

/** The mean is above 0, below 0, or closer to 0 than the margin. */
export type Verdict = "above" | "below" | "within";

/** The least that a bettor has made of 1, by betting on every group that its mean would pass `level`. */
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
  for (let step = 0; step < HALVINGS && moments.trials > 0; step++) {
    const middle = (disproved + possible) / 2;
    if (wealthOver(middle, moments, bounds) >= PROOF) disproved = middle;
    else possible = middle;
  }
  return disproved;
}

/** A confidence sequence: 95 times in 100 it holds the mean at every look, whatever the distribution. */
export function anytimeInterval(moments: Moments, bounds: Bounds): Interval {
  const mirrored = { ...moments, sum: -moments.sum, sumByTrials: -moments.sumByTrials };
  return { low: lowestMean(moments, bounds), high: -lowestMean(mirrored, bounds) };
}

/** What an anytime interval shows, or nothing while more trials are needed. */
export function verdictOn({ low, high }: Interval, margin: number): Verdict | undefined {
  if (low > 0) return "above";
  if (high < 0) return "below";
  return low > -margin && high < margin ? "within" : undefined;
}
