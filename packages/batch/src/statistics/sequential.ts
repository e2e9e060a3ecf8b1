import { type Moments, varianceOf } from "./moments.ts";

/** The chance of calling equals different, and of missing a difference of the margin. */
const FALSE_ALARM = 0.05;
const MISS = 0.05;
/** The variance is estimated as the test goes, and fewer groups than this say too little of it. */
const LEAST_GROUPS = 30;

const ACCEPT = Math.log((1 - MISS) / (FALSE_ALARM / 2));
const REJECT = Math.log(MISS / (1 - FALSE_ALARM / 2));

/** The mean is above 0, below 0, or closer to 0 than the margin. */
export type Verdict = "above" | "below" | "within";

/**
 * Two of Wald's probability ratio tests, of a mean of 0 against +margin and against -margin. It may
 * be asked after every group, and returns nothing while more are needed.
 */
export function verdictOn(moments: Moments, margin: number): Verdict | undefined {
  const { groups, trials, sum } = moments;
  if (groups < LEAST_GROUPS) return undefined;
  // The margin's square keeps this positive, so values that never vary end the test too.
  const variance = varianceOf(moments) + margin ** 2 / groups;
  const evidence = (margin * groups * (Math.abs(sum / trials) - margin / 2)) / variance;
  if (evidence >= ACCEPT) return sum > 0 ? "above" : "below";
  return evidence <= REJECT ? "within" : undefined;
}
