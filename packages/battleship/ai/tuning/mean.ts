import { deviation, mean } from "d3-array";

/** The mean, and the half-width of its 95% interval by the normal approximation. */
export function meanWithError(values: readonly number[]): string {
  const margin = (1.96 * (deviation(values) ?? Number.NaN)) / Math.sqrt(values.length);
  return `${(mean(values) ?? Number.NaN).toFixed(2)} ± ${margin.toFixed(2)}`;
}
