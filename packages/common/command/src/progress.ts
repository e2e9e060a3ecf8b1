import { SingleBar } from "cli-progress";

/** Work that ends sooner than this shows no bar at all. */
const QUIET_MS = 300;

export interface Progress {
  update(done: number, total: number): void;
  stop(): void;
}

/** A progress bar on stderr, if that is a terminal. */
export function showProgress(unit?: string): Progress {
  const bar = new SingleBar({
    format: `{bar} {percentage}%  ${unit ? `{value} of {total} ${unit}, ` : ""}{eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    etaBuffer: 100,
    // Otherwise the bar turns the terminal's line wrapping off, and a killed run would leave it off.
    linewrap: true,
  });
  const showAt = performance.now() + QUIET_MS;
  return {
    update(done, total) {
      if (bar.isActive) bar.update(done);
      else if (process.stderr.isTTY && performance.now() > showAt) bar.start(total, done);
    },
    stop: () => bar.stop(),
  };
}

/** Runs `work` with a progress bar. `work` calls `onProgress` with the fraction done so far. */
export function withProgress<T>(work: (onProgress: (share: number) => void) => T): T {
  const progress = showProgress();
  try {
    return work((share) => progress.update(share, 1));
  } finally {
    progress.stop();
  }
}
