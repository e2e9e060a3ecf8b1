/**
 * The sums from which a mean and its error are worked out. Trials come in *groups*, such as the games of one
 * match. Groups are independent, but the trials within one need not be.
 */
export interface Moments {
  groups: number;
  trials: number;
  sum: number;
  /** Sums over the groups of: the group's sum squared, its size squared, and its sum times its size. */
  sumSquared: number;
  trialsSquared: number;
  sumByTrials: number;
}

export function noMoments(): Moments {
  return { groups: 0, trials: 0, sum: 0, sumSquared: 0, trialsSquared: 0, sumByTrials: 0 };
}

/** Adds a group of `trials` trials whose values add up to `sum`. An empty group is ignored. */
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

/** The sum over the groups of (group's sum - group's size * mean) squared. */
export function squaresAbout({ sumSquared, trialsSquared, sumByTrials }: Moments, mean: number): number {
  return Math.max(0, sumSquared - 2 * mean * sumByTrials + mean * mean * trialsSquared);
}

/** The variance of one group's mean. Groups of unequal size are weighted as in a ratio estimate. */
export function varianceOf(moments: Moments): number {
  const { groups, trials, sum } = moments;
  return squaresAbout(moments, sum / trials) / (groups - 1) / (trials / groups) ** 2;
}
