// This file is an entry point of its own, so that commands which don't need jStat start without loading it.
//
/// <reference path="./jstat.d.ts" />

import jStat from "jstat";
import { addGroup, type Moments, noMoments, varianceOf } from "./moments.ts";
import { type Interval, Z_95 } from "./proportion.ts";

/** Above this many degrees of freedom, Student's t is normal to five digits, and jStat loses precision. */
const MANY_DEGREES = 100_000;

export interface Estimate {
  /** Null if there are no values. */
  readonly mean: number | null;
  /** The standard error of the mean. Null if there are fewer than two groups. */
  readonly stderr: number | null;
  /** The confidence interval, 95% by default, from Student's t distribution. */
  readonly interval: Interval | null;
}

/** The chance that a 95% interval misses. */
const RISK = 0.05;

/** The error rate to allow each verdict, so that all are right 95% of the time (Bonferroni's correction). */
export function riskOfEach(verdicts: number): number {
  return RISK / Math.max(1, verdicts);
}

/** The half-width, in standard deviations, of a normal interval that misses with probability `risk`. */
export function zQuantile(risk: number): number {
  return risk === RISK ? Z_95 : jStat.normal.inv(1 - risk / 2, 0, 1);
}

/** Like `zQuantile`, but in standard errors of the mean of `count` values, from Student's t distribution. */
export function tQuantile(count: number, risk = RISK): number {
  return count > MANY_DEGREES ? zQuantile(risk) : jStat.studentt.inv(1 - risk / 2, count - 1);
}

export function estimateMean(moments: Moments, risk = RISK): Estimate {
  const { groups, trials, sum } = moments;
  const mean = sum / trials;
  if (groups < 2) return { mean: groups === 0 ? null : mean, stderr: null, interval: null };
  const stderr = Math.sqrt(varianceOf(moments) / groups);
  const reach = tQuantile(groups, risk) * stderr;
  return { mean, stderr, interval: { low: mean - reach, high: mean + reach } };
}
/** Like `estimateMean`, for a list of independent values. */
export function estimateOf(values: readonly number[], risk = RISK): Estimate {
  const moments = noMoments();
  for (const value of values) addGroup(moments, value);
  return estimateMean(moments, risk);
}

export type { Bounds } from "./sequential.ts";
