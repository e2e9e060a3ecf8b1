import {
  type ArenaTask,
  arenaWorker,
  type Checkpoint,
  type Plan,
  type Played,
  type RunFacts,
  type Tally,
} from "@flotilla/arena";
import { type BotCommands, botsAsGuests } from "@flotilla/arena/bots";
import { inlineRunner, type Runner, type Venue } from "@flotilla/batch";
import { threadRunner } from "@flotilla/batch/threads";
import {
  count,
  Failure,
  interruptible,
  lockUntilExit,
  note,
  promiseFiles,
  seedOrFresh,
  showProgress,
  streamTo,
  UsageError,
} from "@flotilla/command";
import { guardian, wordsOf } from "../bots/commands.ts";
import { type RuleOptions, rulesFrom } from "../options/rules.ts";
import { VERSION } from "../version.ts";
import { checkpointFile, readCheckpoint } from "./checkpoint-file.ts";
import { type EntrantOptions, entrantsFrom } from "./entrants.ts";
import { writeRecords } from "./records.ts";

export interface ContestOptions extends EntrantOptions, RuleOptions {
  readonly threads: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly margin?: number;
  readonly record?: readonly number[];
  readonly checkpoint?: string;
  readonly redis?: string;
  readonly csv?: string | true;
  readonly bom?: boolean;
  readonly report?: string;
}

export interface Setup<ThePlan extends Plan = Plan> {
  readonly plan: ThePlan;
  readonly commands: BotCommands;
  readonly stored?: Checkpoint;
}

/** Checks what a benchmark and a tournament have in common, before any game is played. */
export async function setUp(options: ContestOptions, byDefault: string, fewest: number): Promise<Setup> {
  const { margin, moveTime, record, checkpoint, csv, bot } = options;
  const rules = rulesFrom(options);
  const isDuelOfBots = margin !== undefined && bot?.length === 2;
  const { entrants, commands } = entrantsFrom(options, isDuelOfBots ? "" : byDefault);
  if (options.strategies === undefined && !isDuelOfBots)
    note(`Playing ${byDefault}${bot ? " too" : ""}, by default. --strategies chooses others.`);
  if (entrants.length < fewest)
    throw new UsageError(`Name at least ${fewest === 1 ? "one strategy" : "two strategies"}.`);
  if (margin !== undefined && entrants.length !== 2)
    throw new UsageError("--margin compares exactly two strategies.");

  const inputs = [
    ...(options.strategies ?? "").split(","),
    ...(bot ?? []).flatMap(({ command }) => wordsOf(command)),
  ];
  promiseFiles(
    [checkpoint, csv, options.report],
    inputs.map((word) => word.trim()),
  );
  // These two are written bit by bit, so a second run would mix its own bits in.
  for (const path of [checkpoint, csv]) {
    if (typeof path === "string" && !streamTo(path))
      lockUntilExit(path, `${path}: Another run is writing it. Wait for that one, or name another file.`);
  }
  const stored = await readCheckpoint(checkpoint);
  const seed = seedOrFresh(options.seed ?? stored?.settings.seed);
  return { plan: { rules, seed, entrants, moveTime, margin, record }, commands, stored };
}

export function startThreads<Sum>(commands: BotCommands, threads: number): Promise<Runner<ArenaTask, Sum>> {
  return threadRunner(new URL("./battleship-worker.js", import.meta.url), commands, threads);
}

async function openRunner<Sum extends Tally>(
  commands: BotCommands,
  { redis, threads }: ContestOptions,
  isSmall: boolean,
): Promise<Runner<ArenaTask, Sum>> {
  if (redis)
    return (await import("@flotilla/batch/redis")).redisRunner({
      url: redis,
      version: VERSION,
      notify: note,
    });
  if (threads === 1 || isSmall) return inlineRunner(arenaWorker<Sum>(botsAsGuests(commands, guardian)));
  return startThreads(commands, threads);
}

interface Steps<Result, Sum extends Tally> {
  run(venue: Venue<ArenaTask, Sum>): Promise<Played<Result, Sum>>;
  show(played: Played<Result, Sum>): unknown;
  /** Called once the checkpoint is known to be this run's. */
  openCsv?(keptBytes: number): { add(block: Sum): void; sync(): number; close(): void };
}

/** Plays a contest, and shows what there is of it even after Ctrl-C. */
export function holdContest<Result extends RunFacts, Sum extends Tally>(
  setup: Setup,
  options: ContestOptions,
  steps: Steps<Result, Sum>,
): Promise<void> {
  const { checkpoint, threads } = options;
  const checkpoints =
    checkpoint === undefined
      ? undefined
      : checkpointFile<Sum>(checkpoint, { ...setup, csv: options.csv, csvBytes: () => csv?.sync() ?? 0 });
  const csv = steps.openCsv?.(setup.stored?.csvBytes ?? 0);
  return interruptible(async (signal) => {
    const progress = showProgress("games");
    const played = await steps
      .run({
        threads,
        signal,
        checkpoints,
        openRunner: ({ isSmall }) => openRunner(setup.commands, options, isSmall),
        onBlock: (block) => csv?.add(block),
        onProgress: progress.update,
      })
      .finally(progress.stop);
    const { games, interrupted } = played.result;
    csv?.close();
    if (interrupted) {
      const next = checkpoint
        ? "Run the same command to go on."
        : "With --checkpoint FILE a run can go on later.";
      note(`Interrupted after ${count(games)} games. ${next}`);
    }
    writeRecords(played.tally, setup.plan.record);
    if (games > 0 || options.json) await steps.show(played);
    if (!interrupted && !played.hasFinishedGame)
      throw new Failure(
        "No game was finished: every one was forfeited. To see why, try battleship check-bot.",
      );
  });
}
