/** How an opponent's layouts differ from uniform ones. */
export interface Prior {
  /** For each ship length, how much likelier than usual each of its slots is. */
  readonly slotWeights: ReadonlyMap<number, ArrayLike<number>>;
  /** How much less likely than usual two ships are to touch: 1 is no less, and near 0 is never. */
  readonly touchWeight: number;
}

export const UNIFORM_PRIOR: Prior = { slotWeights: new Map(), touchWeight: 1 };

export function isUniform({ slotWeights, touchWeight }: Prior): boolean {
  return slotWeights.size === 0 && touchWeight === 1;
}
