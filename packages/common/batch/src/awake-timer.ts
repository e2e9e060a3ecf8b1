/** Time is counted in steps no longer than this, so a suspension of any length costs at most one. */
const LONGEST_STEP_MS = 100;

/**
 * A timer that counts only the time in which this process could run. After Ctrl-Z or a closed lid, a plain
 * one would fire at once, before the answer that it waits for could be read. Returns a way to cancel it.
 */
export function afterAwake(ms: number, action: () => void): () => void {
  const steps = Math.max(2, Math.ceil(ms / LONGEST_STEP_MS));
  let taken = 0;
  const timer = setInterval(
    () => {
      if (++taken < steps) return;
      clearInterval(timer);
      // Input that is waiting already is read before this runs.
      last = setImmediate(action);
    },
    Math.ceil(ms / steps),
  );
  let last: NodeJS.Immediate | undefined;
  return () => {
    clearInterval(timer);
    clearImmediate(last);
  };
}

/** Whether the promise settles within this time, not counting time spent suspended. */
export function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const cancel = afterAwake(ms, () => resolve(false));
    Promise.allSettled([work]).then(() => {
      cancel();
      resolve(true);
    });
  });
}
