import { estimateOf } from "@flotilla/batch/mean";

/** The mean, and the half-width of its 95% interval. */
export function meanWithError(values: readonly number[]): string {
  const { mean, interval } = estimateOf(values);
  if (mean === null) return "no games";
  return interval ? `${mean.toFixed(2)} ± ${(interval.high - mean).toFixed(2)}` : mean.toFixed(2);
}
