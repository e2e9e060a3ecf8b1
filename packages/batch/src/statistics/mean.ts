// An entry point of its own, so that a command that estimates no mean starts without loading jStat.
/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { type Moments, varianceOf } from "./moments.ts";
import { type Interval, Z_95 } from "./proportion.ts";

/** Past this, Student's t is the normal distribution to five digits, and jStat starts to lose them. */
const MANY_DEGREES = 100_000;

export interface Estimate {
  /** Null with no values. */
  readonly mean: number | null;
  /** Null with fewer than two groups. */
  readonly stderr: number | null;
  /** 95%, from Student's t. */
  readonly interval: Interval | null;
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
