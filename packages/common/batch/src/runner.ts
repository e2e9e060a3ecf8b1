import { Tqueue } from "@flotilla/tqueue";

/** Does the work of one block at a time. Tasks and results are plain JSON data. */
export interface BlockWorker<Task, Result> {
  run(task: Task): Result | Promise<Result>;
  close?(): Promise<void>;
}

/** Somewhere to have blocks run: this thread, a pool of threads, or other machines. */
export interface Runner<Task, Result> {
  /** How many blocks to keep in flight, so that no worker waits. */
  readonly window: number;
  run(task: Task): Promise<Result>;
  close(): Promise<void>;
}

/**
 * Yields to the event loop, so that signals, timers and sockets are handled. A browser has no `setImmediate`
 * and throttles timers, so it uses a message channel.
 */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if ("setImmediate" in globalThis) setImmediate(resolve);
    else {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", () => resolve(port1.close()));
      port1.start();
      port2.postMessage(undefined);
    }
  });
}

export function inlineRunner<Task, Result>(worker: BlockWorker<Task, Result>): Runner<Task, Result> {
  return {
    window: 1,
    // Waiting a turn lets Ctrl-C and the progress bar through.
    run: (task) => nextTurn().then(() => worker.run(task)),
    close: async () => worker.close?.(),
  };
}

/** Resolves with nothing as soon as the signal aborts. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}

/**
 * Yields the results in the order of the tasks, whichever finishes first, and holds only a window of
 * them. So stopping after any block gives the same totals on any runner. It closes the runner at the end.
 */
export async function* inOrder<Task, Result>(
  runner: Runner<Task, Result>,
  tasks: Iterator<Task>,
  signal?: AbortSignal,
  /** May change a task in the light of the results yielded so far. It returns the same task if there is no change. */
  revise: (task: Task) => Task = (task) => task,
): AsyncGenerator<Result> {
  const inFlight = new Tqueue<{ readonly task: Task; readonly result: Promise<Result> }>();
  try {
    while (!signal?.aborted) {
      while (inFlight.size < runner.window) {
        const next = tasks.next();
        if (next.done) break;
        const task = revise(next.value);
        const result = runner.run(task);
        // A failure is thrown when its turn comes, and dropped if the run stops before that.
        result.catch(() => {});
        inFlight.enqueue({ task, result });
      }
      const oldest = inFlight.dequeue();
      if (!oldest) return;
      // If an earlier result has changed this task since it was started, run it again. The result then
      // doesn't depend on how many blocks run at once.
      const task = revise(oldest.task);
      const result = await unlessAborted(
        task === oldest.task ? oldest.result : oldest.result.then(() => runner.run(task)),
        signal,
      );
      if (result === undefined) return;
      yield result;
    }
  } finally {
    await runner.close();
  }
}
