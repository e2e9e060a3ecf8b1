export interface ProgressOptions {
  /** Called now and then with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** About how long one answer may take. It is converted to counts of work, so no result depends on the clock. */
export const MAX_SECONDS = 10;

export interface WorkLimit extends ProgressOptions {
  /** An exact method throws `TooMuchWork` if it would take much longer than this. */
  readonly maxSeconds: number;
}
