import { hash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { BUILT_INS } from "@flotilla/ai";
import {
  type Checkpoint,
  makeCheckpoint,
  type Plan,
  parseCheckpoint,
  playersOf,
  settingsThatDiffer,
  type Tally,
} from "@flotilla/arena";
import {
  type BotCommand,
  type BotCommands,
  botFiles,
  entryFiles,
  hashOfFile,
  isScript,
  isSubmitted,
} from "@flotilla/arena/bots";
import type { Checkpoints } from "@flotilla/batch";
import { Failure, note, readFileWith, writeFileSafely } from "@flotilla/command";
import { count } from "@flotilla/report/text";
import { MAX_STORED_BYTES } from "@flotilla/storage/files";

/** What an error message calls each setting whose key differs from its flag. */
const SETTING_WORDS: Readonly<Record<string, string>> = {
  bots: "a bot's command or code",
  entrants: "strategies",
  matchLength: "match length",
  moveTime: "move time",
  rows: "csv",
  keepsGames: "games-out",
  keepsLogs: "log",
};

/** Returns `undefined` if the file is missing or empty. */
export async function readCheckpoint(path: string | undefined): Promise<Checkpoint | undefined> {
  if (path === undefined || !existsSync(path) || statSync(path).size === 0) return undefined;
  return readFileWith(path, parseCheckpoint, MAX_STORED_BYTES);
}

/**
 * Identifies a bot by a hash of its command and entry files, since the command may hold a secret. A module's
 * path is not hashed, so that the module can be moved.
 */
function fingerprintOf(command: BotCommand): string {
  const entries = isSubmitted(command) ? [command.entryHash] : entryFiles(command).map(hashOfFile);
  return hash("sha256", JSON.stringify([typeof command === "string" ? command : "", entries]));
}

/** The hash of each of a bot's helper files, keyed by its path relative to the entry file. */
function helpersOf(command: BotCommand): Map<string, { path?: string; sha256: string; changedAt: number }> {
  // A submission runs from a copy, so it can't change its own files, and one hash covers them all.
  if (isSubmitted(command)) return new Map([["in its submission", { sha256: command.hash, changedAt: 0 }]]);
  const files = botFiles(command);
  return new Map(
    files
      .slice(1)
      .map((path) => [
        relative(dirname(files[0]), path),
        { path, sha256: hashOfFile(path), changedAt: statSync(path).mtimeMs },
      ]),
  );
}

type Helpers = ReadonlyMap<string, ReturnType<typeof helpersOf>>;

/** The hashes to store. A data file that changed during the run is taken to be the bot's log, and skipped. */
function helperHashesToStore(helpers: Helpers): Checkpoint["helpers"] {
  const steady = [...helpers].map(([bot, files]) => {
    const kept = [...files].filter(
      ([, { path, changedAt }]) =>
        !path || isScript(path) || statSync(path, { throwIfNoEntry: false })?.mtimeMs === changedAt,
    );
    return [bot, Object.fromEntries(kept.map(([name, { sha256 }]) => [name, sha256]))];
  });
  return Object.fromEntries(steady);
}

function changedHelpers(path: string, stored: Checkpoint, helpers: Helpers): string[] {
  return [...helpers].flatMap(([bot, files]) => {
    const before = stored.helpers?.[bot];
    if (before) return Object.keys(before).filter((name) => files.get(name)?.sha256 !== before[name]);
    // An older checkpoint has no hashes, so compare the files' modification times instead.
    return [...files].flatMap(([name, { changedAt }]) =>
      isScript(name) && changedAt > statSync(path).mtimeMs ? name : [],
    );
  });
}

function revisionsIn(plan: Plan): Checkpoint["revisions"] {
  return Object.fromEntries(
    playersOf(plan).flatMap(({ strategy }) => {
      const revision = strategy && BUILT_INS[strategy].revision;
      return revision ? [[strategy, revision]] : [];
    }),
  );
}

/** Throws if a built-in strategy has changed since the run began. A finished run needs no such check. */
export function checkSameRevisions(path: string, stored: Checkpoint, plan: Plan): void {
  for (const [strategy, revision] of Object.entries(revisionsIn(plan))) {
    if (stored.tally.games > 0 && stored.revisions[strategy] !== revision)
      throw new Failure(
        `${path}: Another release's ${strategy} began this run, and a result must be of one player. Finish it with that release, or start afresh.`,
      );
  }
}

interface Run {
  readonly plan: Plan;
  readonly commands: BotCommands;
  readonly csv?: string;
  /** What `readCheckpoint` found. */
  readonly stored?: Checkpoint;
  /** Syncs the output files to the disk, and returns how much of each has been written. */
  keepFiles(isLast: boolean): Checkpoint["written"];
}

/** Keeps a run's checkpoints in a file. Throws if the file holds a run with other settings. */
export function checkpointFile<Sum extends Tally>(
  path: string,
  { plan, commands, csv, stored, keepFiles }: Run,
): Checkpoints<Sum> {
  const bots = [...commands.values()].map(fingerprintOf);
  const settings = { ...plan, scripts: undefined, bots, csv: csv && basename(csv) };
  const helpers = new Map([...commands].map(([bot, command]) => [bot, helpersOf(command)]));
  if (stored) {
    const differing = new Set(
      settingsThatDiffer(stored.settings, settings).map((key) => SETTING_WORDS[key] ?? key),
    );
    for (const name of changedHelpers(path, stored, helpers)) differing.add(`a bot's file ${name}`);
    if (differing.size > 0)
      throw new Failure(
        `${path}: This checkpoint is from other settings (${[...differing].join(", ")}). Put those back as they were, or name another checkpoint to start afresh.`,
      );
    note(`Going on from ${path}, after ${count(stored.tally.games)} games.`);
  }
  const revisions = stored?.tally.games ? stored.revisions : revisionsIn(plan);
  return {
    resumed: stored && { blocks: stored.blocks, sum: stored.tally as Sum },
    save({ blocks, sum }, isLast) {
      const written = keepFiles(isLast);
      writeFileSafely(
        path,
        makeCheckpoint({
          settings,
          revisions,
          helpers: helperHashesToStore(helpers),
          blocks,
          tally: sum,
          written,
        }),
      );
    },
  };
}
