import { Failure, withProgress } from "@flotilla/command";
import { TooMuchWork } from "@flotilla/fleet";

/** Runs an exact calculation with a progress bar, and points to sampling if it is refused. */
export function exactly<T>(calculate: (watch: { onProgress(share: number): void }) => T): T {
  try {
    return withProgress((onProgress) => calculate({ onProgress }));
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    throw new Failure(`${error.message} To sample instead, run battle itself with --runs 1000000.`);
  }
}
