/** Thrown to exit with Ctrl-C's code, 130, after the command has shown its partial results. */
export class Interrupted extends Error {
  override name = "Interrupted";
}

/**
 * Runs work that can stop early and still report its results. The first Ctrl-C aborts the signal, and the
 * command exits with 130 when the work returns. A second Ctrl-C exits at once.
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
