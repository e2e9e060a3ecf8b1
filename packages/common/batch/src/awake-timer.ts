/** Time is counted in steps no longer than this. A suspension of any length counts as one step at most. */
const LONGEST_STEP_MS = 100;

/**
 * A timeout that counts only the time in which this process could run. After Ctrl-Z or a laptop's sleep,
 * `setTimeout` would fire at once, before a waiting reply could be read. Returns a function that cancels it.
 */
export function afterAwake(ms: number, action: () => void): () => void {
  const steps = Math.max(2, Math.ceil(ms / LONGEST_STEP_MS));
  let taken = 0;
  const timer = setInterval(
    () => {
      if (++taken < steps) return;
      clearInterval(timer);
      // `setImmediate` lets input that has already arrived be read before the action runs.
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
