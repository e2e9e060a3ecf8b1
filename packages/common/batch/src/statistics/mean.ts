// This file is an entry point of its own, so that commands which don't need jStat start without loading it.
//
/// <reference path="./jstat.d.ts" />

import jStat from "jstat";
import { addGroup, type Moments, noMoments, varianceOf } from "./moments.ts";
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

/** The chance that a 95% interval misses. */
const RISK = 0.05;

/** The risk that each of so many verdicts may take, for all to be right 95 times in 100 (Bonferroni's correction). */
export function riskOfEach(verdicts: number): number {
  return RISK / Math.max(1, verdicts);
}

/** The half-width, in standard deviations, of a normal interval that has this risk of missing. */
export function zQuantile(risk: number): number {
  return risk === RISK ? Z_95 : jStat.normal.inv(1 - risk / 2, 0, 1);
}

/** The same for the mean of this many values, in standard errors, from Student's t distribution. */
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
/** The same for independent values. */
export function estimateOf(values: readonly number[], risk = RISK): Estimate {
  const moments = noMoments();
  for (const value of values) addGroup(moments, value);
  return estimateMean(moments, risk);
}

export type { Bounds } from "./sequential.ts";
