export interface Watch {
  /** Hears, now and then, what share of the work is done. */
  readonly onProgress?: (share: number) => void;
}
