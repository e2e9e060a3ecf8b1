export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A normal variable lies within this many standard deviations of its mean 95% of the time. */
export const Z_95 = 1.959963984540054;

/** Wilson's interval for a proportion, 95% by default. Unlike mean ± error, it has width at 0% and 100%. */
export function proportionInterval(successes: number, trials: number, z = Z_95): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const zSquared = z ** 2;
  const centre = (successes + zSquared / 2) / (trials + zSquared);
  const reach =
    (z * Math.sqrt((successes * (trials - successes)) / trials + zSquared / 4)) / (trials + zSquared);
  return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}
