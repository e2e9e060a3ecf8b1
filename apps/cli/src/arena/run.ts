import {
  type ArenaTask,
  arenaWorker,
  type BotCommands,
  type Contest,
  makeCheckpoint,
  type Tally,
} from "@flotilla/arena";
import { inlineRunner, inOrder, type Runner, threadRunner } from "@flotilla/batch";
import { count, Failure, interruptible, note, showProgress, writeFileSafely } from "@flotilla/command";
import { VERSION } from "../version.ts";
import { checkSameSettings, settingsOf } from "./progress-file.ts";
import { writeRecords } from "./records.ts";
import type { RunOptions, Setup } from "./setup.ts";

const CHECKPOINT_EVERY_MS = 1000;

interface Run<Sum extends Tally> extends Omit<Setup, "plan"> {
  readonly contest: Contest<ArenaTask, Sum>;
  /** Opened once the settings are known to match. */
  readonly openCsv?: (keptBytes: number) => { add(block: Sum): void; sync(): number; close(): void };
}

export function startThreads<Result>(
  commands: BotCommands,
  threads: number,
): Promise<Runner<ArenaTask, Result>> {
  return threadRunner(new URL("./battleship-worker.js", import.meta.url), commands, threads);
}

async function chooseRunner<Sum extends Tally>(
  { contest, commands }: Run<Sum>,
  { redis, threads }: RunOptions,
): Promise<Runner<ArenaTask, Tally>> {
  if (redis)
    return (await import("@flotilla/batch/redis")).redisRunner({
      url: redis,
      version: VERSION,
      notify: note,
    });
  return threads === 1 || contest.isSmall
    ? inlineRunner(arenaWorker(commands))
    : startThreads(commands, threads);
}

/** Plays a contest to its end, its verdict or Ctrl-C, and returns the sum of its blocks. */
async function playContest<Sum extends Tally>(
  run: Run<Sum>,
  options: RunOptions,
  signal: AbortSignal,
): Promise<Sum> {
  const { contest, resumed } = run;
  const { checkpoint } = options;
  const settings = checkpoint ? settingsOf(contest.plan, run.commands, options.csv) : undefined;
  const tally = (resumed?.tally as Sum | undefined) ?? contest.emptyTally();
  let { blocks = 0, csvBytes = 0, release = VERSION } = resumed ?? {};
  if (resumed && checkpoint && settings) {
    checkSameSettings(checkpoint, resumed, settings);
    note(`Going on from ${checkpoint}, after ${count(tally.games)} games.`);
    if (release !== VERSION)
      note(`Flotilla ${release} began this run. If a strategy has changed since, the result mixes both.`);
  }
  const csv = run.openCsv?.(csvBytes);
  const tasks = contest.tasks();
  for (let skipped = 0; skipped < blocks; skipped++) tasks.next();

  let savedAt = 0;
  const save = (): void => {
    if (checkpoint && settings)
      writeFileSafely(
        checkpoint,
        makeCheckpoint({ settings, release, blocks, tally, csvBytes: csv?.sync() ?? 0 }),
      );
    savedAt = performance.now();
  };
  if (tally.games === contest.games || contest.isSettled(tally)) return tally;
  save();
  const progress = showProgress(contest.games, "games");
  try {
    for await (const block of inOrder(await chooseRunner(run, options), tasks, signal)) {
      csv?.add(block as Sum);
      contest.add(tally, block as Sum);
      blocks++;
      progress.update(tally.games);
      if (contest.isSettled(tally)) break;
      if (performance.now() - savedAt > CHECKPOINT_EVERY_MS) save();
    }
  } finally {
    progress.stop();
    save();
  }
  csv?.close();
  if (signal.aborted) {
    const next = checkpoint
      ? "Run the same command to go on."
      : "With --checkpoint FILE a run can go on later.";
    note(`Interrupted after ${count(tally.games)} games. ${next}`);
  }
  return tally;
}

/** Plays a contest, and reports what there is of it even after Ctrl-C. `facts` are the JSON keys that every run has. */
export function runContest<Sum extends Tally>(
  run: Run<Sum>,
  options: RunOptions,
  report: (tally: Sum, facts: object) => unknown,
): Promise<void> {
  return interruptible(async (signal) => {
    const started = performance.now();
    const tally = await playContest(run, options, signal);
    const timing = { seconds: (performance.now() - started) / 1000, threads: options.threads };
    const { seed, rules } = run.contest.plan;
    writeRecords(tally, run.contest.plan.record);
    if (tally.games === 0 && !options.json) return;
    await report(tally, { seed, rules, games: tally.games, interrupted: signal.aborted, timing });
    if (!signal.aborted && !run.contest.hasFinishedGame(tally))
      throw new Failure(
        "No game was finished: every one was forfeited. To see why, try battleship check-bot.",
      );
  });
}
