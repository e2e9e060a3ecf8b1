import { inOrder, type Runner } from "./runner.ts";

const CHECKPOINT_EVERY_MS = 1000;

/** A run of many trials, split into fixed blocks whose results are added up. */
export interface Job<Task, Sum> {
  /** The most trials to run. The run ends sooner if `isSettled` returns true. */
  readonly trials: number;
  /** Whether the job is too small to be worth starting threads for. */
  readonly isSmall: boolean;
  tasks(): Iterator<Task>;
  emptySum(): Sum;
  add(total: Sum, part: Sum): void;
  trialsIn(total: Sum): number;
  /** Whether the answer is already known well enough. */
  isSettled(total: Sum): boolean;
  /** Whether a checkpoint may be written yet. A run that fails from the start should replace no file. */
  isWorthKeeping?(total: Sum): boolean;
  /**
   * Lets earlier results change a later task, as when a bot is withdrawn from a contest. It must return
   * `task` itself if nothing changes.
   */
  revise?(task: Task, total: Sum): Task;
}

/** Blocks are fixed and are added in order, so a count and a sum are all that a run has to keep. */
export interface Progress<Sum> {
  readonly blocks: number;
  readonly sum: Sum;
}

/** Somewhere to keep a run's progress. */
export interface Checkpoints<Sum> {
  /** The progress of an earlier attempt at this same run. */
  readonly resumed?: Progress<Sum>;
  /** `isLast` is true if this process will run no more blocks. */
  save(progress: Progress<Sum>, isLast: boolean): void;
}

/** Ways for a caller to follow a run, and to end it. */
export interface Controls {
  /** Aborting ends the run early. The results so far are still returned. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Where a run's blocks are run, and where its progress is reported and saved. */
export interface RunOptions<Task, Sum> extends Controls {
  readonly threads: number;
  openRunner(job: Job<Task, Sum>): Runner<Task, Sum> | Promise<Runner<Task, Sum>>;
  readonly checkpoints?: Checkpoints<Sum>;
  /** Called with each block's result, in order, before any checkpoint includes it. */
  onBlock?(part: Sum): void;
}

export interface Outcome<Sum> {
  readonly sum: Sum;
  readonly interrupted: boolean;
  readonly timing: { readonly seconds: number; readonly threads: number };
}

/**
 * Runs a job until it is finished, settled or aborted. In each case the sum is that of the first N blocks,
 * for some N.
 */
export async function runJob<Task, Sum>(
  job: Job<Task, Sum>,
  runOptions: RunOptions<Task, Sum>,
): Promise<Outcome<Sum>> {
  const { checkpoints, signal, threads } = runOptions;
  const started = performance.now();
  const sum = checkpoints?.resumed?.sum ?? job.emptySum();
  let blocks = checkpoints?.resumed?.blocks ?? 0;
  let savedAt = Number.NEGATIVE_INFINITY;
  let isAdding = false;
  const save = (isLast: boolean): void => {
    if (!checkpoints || job.isWorthKeeping?.(sum) === false) return;
    checkpoints.save({ blocks, sum }, isLast);
    savedAt = performance.now();
  };

  if (job.trialsIn(sum) < job.trials && !job.isSettled(sum)) {
    const tasks = job.tasks();
    for (let skipped = 0; skipped < blocks; skipped++) tasks.next();
    try {
      for await (const part of inOrder(
        await runOptions.openRunner(job),
        tasks,
        signal,
        (task) => job.revise?.(task, sum) ?? task,
      )) {
        isAdding = true;
        runOptions.onBlock?.(part);
        job.add(sum, part);
        isAdding = false;
        blocks++;
        runOptions.onProgress?.(job.trialsIn(sum), job.trials);
        if (job.isSettled(sum)) break;
        if (performance.now() - savedAt > CHECKPOINT_EVERY_MS) save(false);
      }
    } finally {
      // If `onBlock` failed partway, the output files don't match the sum, so no checkpoint is written.
      if (!isAdding) save(true);
    }
  }
  const timing = { seconds: (performance.now() - started) / 1000, threads };
  return { sum, interrupted: signal?.aborted ?? false, timing };
}
