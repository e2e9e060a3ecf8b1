import {
  type ArenaTask,
  arenaWorker,
  type BotCommands,
  type Checkpoint,
  type Contest,
  makeCheckpoint,
  type Tally,
} from "@flotilla/arena";
import { inlineRunner, inOrder, type Runner, threadRunner } from "@flotilla/batch";
import { count, note, showProgress, writeFileSafely } from "@flotilla/command";
import { makeRecord } from "@flotilla/engine";
import type { RuleOptions } from "../commands/options.ts";
import { VERSION } from "../version.ts";
import type { EntrantOptions } from "./entrants.ts";
import { checkSameSettings, settingsOf } from "./progress-file.ts";

const CHECKPOINT_EVERY_MS = 1000;

export interface RunOptions extends EntrantOptions, RuleOptions {
  readonly threads: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly margin?: number;
  readonly record?: number;
  readonly checkpoint?: string;
  readonly redis?: string;
}

export interface Run<Sum extends Tally> {
  readonly contest: Contest<ArenaTask, Sum>;
  readonly commands: BotCommands;
  readonly resumed: Checkpoint | undefined;
  /** Opened once the settings are known to match. It takes each block in order, and returns its size in bytes. */
  readonly openCsv?: (keptBytes: number) => (block: Sum) => number;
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
export async function playContest<Sum extends Tally>(
  run: Run<Sum>,
  options: RunOptions,
  signal: AbortSignal,
): Promise<Sum> {
  const { contest, resumed } = run;
  const settings = settingsOf(contest.plan, run.commands);
  const tally = (resumed?.tally as Sum | undefined) ?? contest.emptyTally();
  let { blocks = 0, csvBytes = 0 } = resumed ?? {};
  if (resumed && options.checkpoint) {
    checkSameSettings(options.checkpoint, resumed, settings);
    note(`Going on from ${options.checkpoint}, after ${count(tally.games)} games.`);
  }
  const writeCsv = run.openCsv?.(csvBytes);
  const tasks = contest.tasks();
  for (let skipped = 0; skipped < blocks; skipped++) tasks.next();

  let savedAt = 0;
  const save = (): void => {
    if (options.checkpoint)
      writeFileSafely(options.checkpoint, makeCheckpoint({ settings, blocks, tally, csvBytes }));
    savedAt = performance.now();
  };
  if (tally.games === contest.games || contest.isSettled(tally)) return tally;
  save();
  const progress = showProgress(contest.games, "games");
  try {
    for await (const block of inOrder(await chooseRunner(run, options), tasks, signal)) {
      csvBytes = writeCsv?.(block as Sum) ?? 0;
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
  if (signal.aborted) {
    const next = options.checkpoint
      ? "Run the same command to go on."
      : "With --checkpoint FILE a run can go on later.";
    note(`Interrupted after ${count(tally.games)} games. ${next}`);
  }
  return tally;
}

/** Writes the games that `--record` asked for into the current folder. */
export function writeRecords({ records }: Tally, game: number | undefined): void {
  if (game !== undefined && records.length === 0)
    note(`Game ${game} was not played, so there is no record of it.`);
  const taken = new Set<string>();
  for (const record of records) {
    const names = record.seats
      .slice(0, record.solo ? 1 : 2)
      .map(({ name }) => name.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60));
    const stem = `game-${game}-${names.join("-vs-")}`;
    const path = `${taken.has(stem) ? `${stem}-${taken.size}` : stem}.json`;
    taken.add(stem).add(path);
    writeFileSafely(path, makeRecord(record));
    note(`Wrote ${path}`);
  }
}
