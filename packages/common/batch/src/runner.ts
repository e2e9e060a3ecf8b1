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
    // Yielding to the event loop first lets Ctrl-C be handled and the progress bar be drawn.
    run: (task) => nextTurn().then(() => worker.run(task)),
    close: async () => worker.close?.(),
  };
}

/** Settles as `work` does, or resolves with `undefined` as soon as the signal aborts. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}

/**
 * Yields results in task order, however they finish, with at most `runner.window` tasks in flight. So
 * stopping after any block gives the same totals on any runner. Closes the runner at the end.
 */
export async function* inOrder<Task, Result>(
  runner: Runner<Task, Result>,
  tasks: Iterator<Task>,
  signal?: AbortSignal,
  /** May change a task, given the results so far. It returns the same object if nothing changes. */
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
        // Avoids an unhandled rejection. The error is thrown below, if the run gets as far as this task.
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
