export interface ProgressOptions {
  /** Hears, now and then, what share of the work is done. */
  readonly onProgress?: (share: number) => void;
}

/** About what share of a pass over every score its first duels make. Those in the middle have the most scores. */
export function shareDone(duels: number, mostDuels: number): number {
  const along = duels / mostDuels;
  return along < 0.5 ? 2 * along ** 2 : 1 - 2 * (1 - along) ** 2;
}
