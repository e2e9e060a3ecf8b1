import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  type ArenaTask,
  arenaWorker,
  type Checkpoint,
  type EntrantSpec,
  type Plan,
  type Played,
  type RunFacts,
  type Tally,
  tryBots,
  unusedName,
} from "@flotilla/arena";
import {
  type BotCommands,
  botFiles,
  botsAsExternalPlayers,
  hashOfScripts,
  wordsOf,
} from "@flotilla/arena/bots";
import { inlineRunner, type Runner, type RunOptions } from "@flotilla/batch";
import { threadRunner } from "@flotilla/batch/threads";
import {
  checkOneOnStdout,
  Failure,
  interruptible,
  lockUntilExit,
  makeFolder,
  note,
  type Progress,
  reserveFiles,
  STDOUT,
  seedOrFresh,
  showProgress,
  streamTo,
  UsageError,
  VERSION,
} from "@flotilla/command";
import { watchdog } from "../bots/commands.ts";
import { type RuleOptions, rulesFrom } from "../options/rules.ts";
import { checkpointFile, checkSameRevisions, readCheckpoint } from "./checkpoint-file.ts";
import { type EntrantOptions, entrantsFrom } from "./entrants.ts";
import type { LayoutSource } from "./layouts.ts";
import { writeRecords } from "./records.ts";
import { type CsvLayout, type StreamOptions, Streams } from "./streams.ts";

export interface ContestOptions extends EntrantOptions, RuleOptions, StreamOptions {
  readonly threads: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly margin?: number;
  readonly record?: readonly number[];
  readonly checkpoint?: string;
  readonly redis?: string;

  readonly report?: string;
}

export interface Setup<ThePlan extends Plan = Plan> {
  readonly plan: ThePlan;
  readonly commands: BotCommands;
  readonly stored?: Checkpoint;
  readonly hider?: EntrantSpec;
}

/** The submissions' own files, which no result may overwrite. */
function filesOf(bots: string | undefined): string[] {
  if (bots === undefined || !statSync(bots).isDirectory()) return bots === undefined ? [] : [bots];
  const inside = readdirSync(bots, { recursive: true, encoding: "utf8" });
  return inside
    .filter((name) => dirname(name) !== "." || !/\.(csv|html|jsonl?)$/.test(name))
    .map((name) => join(bots, name));
}

/** Checks the options that benchmarks and tournaments share, locks the output files, and makes the plan. */
export async function setUp(
  options: ContestOptions,
  byDefault: string,
  fewest: number,
  layouts: LayoutSource = { style: "uniform" },
): Promise<Setup> {
  const { margin, moveTime, record, checkpoint, csv, bot, gamesOut, log } = options;
  checkOneOnStdout({
    "--json": options.json,
    "--csv": csv,
    "--games-out": gamesOut,
    "--report": options.report,
  });
  if (checkpoint && [csv, gamesOut].includes(STDOUT))
    throw new UsageError(`With --checkpoint, give ${csv === STDOUT ? "--csv" : "--games-out"} a file name.`);
  const rules = rulesFrom(options);
  const hasOnlyBots = options.bots !== undefined || (margin !== undefined && bot?.length === 2);
  const { entrants, commands } = await entrantsFrom(options, hasOnlyBots ? "" : byDefault);
  if (options.strategies === undefined && !hasOnlyBots)
    note(`Playing ${byDefault}${bot ? " too" : ""}, by default. --strategies chooses others.`);
  if (entrants.length < fewest)
    throw new UsageError(`Name at least ${fewest === 1 ? "one strategy" : "two strategies"}.`);
  if (margin !== undefined && entrants.length !== 2)
    throw new UsageError("--margin compares exactly two strategies.");

  const hider = "hider" in layouts ? { ...layouts.hider, name: unusedName("hider", entrants) } : undefined;
  if (hider && "command" in layouts && layouts.command) commands.set(hider.name, layouts.command);
  const inputs = [...commands.values()].flatMap((command) => [...wordsOf(command), ...botFiles(command)]);
  reserveFiles(
    [checkpoint, csv, gamesOut, options.report],
    [...inputs, ...("boards" in layouts ? layouts.boards : []), ...filesOf(options.bots)],
  );
  if (log) makeFolder(dirname(resolve(log)));
  // These files are written as the run goes, so a second run would mix its own rows in.
  for (const path of [checkpoint, csv, gamesOut, log && resolve(log)]) {
    if (typeof path === "string" && !streamTo(path))
      await lockUntilExit(
        path,
        `${path}: Another run is writing it. Wait for that one, or name another file.`,
      );
  }
  const stored = await readCheckpoint(checkpoint);
  const seed = seedOrFresh(options.seed ?? stored?.settings.seed);
  const [keepsGames, keepsLogs] = [gamesOut, log].map((path) => (path ? (true as const) : undefined));
  const scripts = Object.fromEntries([...commands].map(([name, command]) => [name, hashOfScripts(command)]));
  return {
    plan: { rules, seed, entrants, moveTime, margin, record, keepsGames, keepsLogs, scripts },
    commands,
    stored,
    hider,
  };
}

export function startThreads<Sum>(commands: BotCommands, threads: number): Promise<Runner<ArenaTask, Sum>> {
  return threadRunner(new URL("./battleship-worker.js", import.meta.url), commands, threads);
}

export async function openRunner<Sum extends Tally>(
  commands: BotCommands,
  { redis, threads }: Pick<ContestOptions, "redis" | "threads">,
  isSmall: boolean,
): Promise<Runner<ArenaTask, Sum>> {
  if (redis)
    return (await import("@flotilla/batch/redis")).redisRunner({
      url: redis,
      version: VERSION,
      notify: note,
    });
  if (threads === 1 || isSmall)
    return inlineRunner(arenaWorker<Sum>(botsAsExternalPlayers(commands, watchdog)));
  return startThreads(commands, threads);
}

interface Steps<ThePlan, Result, Sum extends Tally> {
  readonly isDuel: boolean;
  readonly csv: CsvLayout<Sum>;
  run(plan: ThePlan, runOptions: RunOptions<ArenaTask, Sum>): Promise<Played<Result, Sum>>;
  show(played: Played<Result, Sum>): unknown;
}

/** Plays a contest and shows its result. After Ctrl-C it shows the result of the games played so far. */
export function holdContest<ThePlan extends Plan, Result extends RunFacts, Sum extends Tally>(
  setup: Setup<ThePlan>,
  options: ContestOptions,
  steps: Steps<ThePlan, Result, Sum>,
): Promise<void> {
  const { checkpoint, threads } = options;
  const checkpoints =
    checkpoint === undefined
      ? undefined
      : checkpointFile<Sum>(checkpoint, {
          ...setup,
          csv: options.csv,
          keepFiles: (isLast) => streams.keep(isLast),
        });
  const streams = new Streams(setup.plan, options, steps.csv, setup.stored);
  return interruptible(async (signal) => {
    const runOptionsFor = <Block extends Tally>(progress: Progress): RunOptions<ArenaTask, Block> => ({
      threads,
      signal,
      openRunner: ({ isSmall }) => openRunner(setup.commands, options, isSmall),
      onProgress: progress.update,
    });
    const trying = showProgress("bots tried");
    const plan = await tryBots(setup.plan, steps.isDuel, runOptionsFor(trying)).finally(trying.stop);
    const playing = showProgress("games");
    const played = await steps
      .run(plan, {
        ...runOptionsFor(playing),
        openRunner({ isSmall }) {
          if (checkpoint && setup.stored) checkSameRevisions(checkpoint, setup.stored, plan);
          return openRunner(setup.commands, options, isSmall);
        },
        checkpoints,
        onBlock: (block) => streams.add(block),
      })
      .finally(playing.stop);
    const { games, interrupted } = played.result;
    streams.close(played.hasFinishedGame);
    writeRecords(played.tally, setup.plan.record);
    if (games > 0 || options.json) await steps.show(played);
    else note("Interrupted after 0 games.");
    if (interrupted)
      note(checkpoint ? "Run the same command to go on." : "With --checkpoint FILE a run can go on later.");
    if (!interrupted && !played.hasFinishedGame)
      throw new Failure(
        "No game was finished: every one was forfeited. To see why, try battleship check-bot.",
      );
  });
}
