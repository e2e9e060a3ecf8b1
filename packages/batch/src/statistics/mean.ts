/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { type Interval, Z_95 } from "./proportion.ts";

/** Past this, Student's t is the normal distribution to five digits, and jStat starts to lose them. */
const MANY_DEGREES = 100_000;

/**
 * All that a mean and its error need. Trials come in independent *groups*, within which they may
 * depend on each other, as the games of a match do. Sums of whole numbers add up the same in any order.
 */
export interface Moments {
  groups: number;
  trials: number;
  sum: number;
  /** Over the groups: their sums squared, their trials squared, and the two multiplied. */
  sumSquared: number;
  trialsSquared: number;
  sumByTrials: number;
}

export interface Estimate {
  /** Null with no values. */
  readonly mean: number | null;
  /** Null with fewer than two groups. */
  readonly stderr: number | null;
  /** 95%, from Student's t. */
  readonly interval: Interval | null;
}

export function noMoments(): Moments {
  return { groups: 0, trials: 0, sum: 0, sumSquared: 0, trialsSquared: 0, sumByTrials: 0 };
}

/** Adds a group of trials by the sum of their values. An empty group says nothing, and is left out. */
export function addGroup(moments: Moments, sum: number, trials = 1): void {
  if (trials === 0) return;
  addMoments(moments, {
    groups: 1,
    trials,
    sum,
    sumSquared: sum * sum,
    trialsSquared: trials * trials,
    sumByTrials: sum * trials,
  });
}

export function addMoments(total: Moments, part: Moments): void {
  total.groups += part.groups;
  total.trials += part.trials;
  total.sum += part.sum;
  total.sumSquared += part.sumSquared;
  total.trialsSquared += part.trialsSquared;
  total.sumByTrials += part.sumByTrials;
}

/** The variance of one group's mean. Groups of unequal size are weighted as in a ratio estimate. */
export function varianceOf({ groups, trials, sum, sumSquared, trialsSquared, sumByTrials }: Moments): number {
  const mean = sum / trials;
  const residuals = sumSquared - 2 * mean * sumByTrials + mean * mean * trialsSquared;
  return Math.max(0, residuals) / (groups - 1) / (trials / groups) ** 2;
}

/** How many standard errors a 95% interval reaches, for a mean of this many values. */
export function tQuantile(count: number): number {
  return count > MANY_DEGREES ? Z_95 : jStat.studentt.inv(0.975, count - 1);
}

export function estimateMean(moments: Moments): Estimate {
  const { groups, trials, sum } = moments;
  const mean = sum / trials;
  if (groups < 2) return { mean: groups === 0 ? null : mean, stderr: null, interval: null };
  const stderr = Math.sqrt(varianceOf(moments) / groups);
  const reach = tQuantile(groups) * stderr;
  return { mean, stderr, interval: { low: mean - reach, high: mean + reach } };
}
