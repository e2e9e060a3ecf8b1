export interface ProgressOptions {
  /** Called now and then with the fraction of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** The rough time limit for an answer. Time is estimated from work done, so no result depends on a clock. */
export const MAX_SECONDS = 10;

export interface WorkLimit extends ProgressOptions {
  /** An exact method throws `TooMuchWork` if it would take much longer than this. */
  readonly maxSeconds: number;
}
