/** Ends a command with Ctrl-C's exit code, once it has shown what it had done. */
export class Interrupted extends Error {
  override name = "Interrupted";
}

/**
 * Runs work that can stop early and still report. The first Ctrl-C aborts the signal, and the
 * command then exits with 130 when the work returns. A second one exits at once.
 */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  process.once("SIGINT", abort);
  try {
    await work(controller.signal);
  } finally {
    process.off("SIGINT", abort);
  }
  if (controller.signal.aborted) throw new Interrupted();
}
