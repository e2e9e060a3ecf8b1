import { hash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { BUILT_INS } from "@flotilla/ai";
import {
  type Checkpoint,
  makeCheckpoint,
  type Plan,
  parseCheckpoint,
  settingsThatDiffer,
  type Tally,
} from "@flotilla/arena";
import type { BotCommand, BotCommands } from "@flotilla/arena/bots";
import type { Checkpoints } from "@flotilla/batch";
import { Failure, note, readFileWith, VERSION, writeFileSafely } from "@flotilla/command";
import { MAX_STORED_BYTES } from "@flotilla/store";
import { count } from "@flotilla/text";
import { isExecutable, wordsOf } from "../bots/commands.ts";

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|lua|jl|r|sh|go|java|jar|dll|exe|wasm)$/i;

/** What a user would call the settings whose keys aren't their flags. */
const SETTING_WORDS: Readonly<Record<string, string>> = {
  bots: "a bot's command or code",
  entrants: "strategies",
  matchLength: "match length",
  moveTime: "move time",
  rows: "csv",
  keepsGames: "games-out",
  keepsLogs: "log",
};

/** The run so far, if the file holds one. */
export async function readCheckpoint(path: string | undefined): Promise<Checkpoint | undefined> {
  if (path === undefined || !existsSync(path) || statSync(path).size === 0) return undefined;
  return readFileWith(path, parseCheckpoint, MAX_STORED_BYTES);
}

/** The programs and scripts that a command names. Its other files, such as logs, may change as they like. */
function codeFilesOf(command: BotCommand): string[] {
  const isCode = (word: string): boolean =>
    existsSync(word) && (isExecutable(word) || (SCRIPT.test(word) && statSync(word).isFile()));
  return typeof command === "string" ? wordsOf(command).filter(isCode) : command.slice(-1);
}

/** A command is kept only as a hash, since it may hold a secret. A module is known only by what is in it. */
function fingerprintOf(command: BotCommand): string {
  const code = codeFilesOf(command).map((path) => hash("sha256", readFileSync(path)));
  return hash("sha256", JSON.stringify([typeof command === "string" ? command : "", code]));
}

function announceResuming(path: string, { tally, release = VERSION }: Checkpoint, { entrants }: Plan): void {
  note(`Going on from ${path}, after ${count(tally.games)} games.`);
  if (release === VERSION) return;
  for (const { name, strategy } of entrants) {
    if (strategy && BUILT_INS[strategy].changesWithRelease)
      note(
        `The result for ${name} mixes two players: Flotilla ${release}'s began this run, and ${VERSION}'s plays differently.`,
      );
  }
}

interface Run {
  readonly plan: Plan;
  readonly commands: BotCommands;
  readonly csv?: string | true;
  /** What `readCheckpoint` found. */
  readonly stored?: Checkpoint;
  /** How much of each streamed file is on the disk. */
  lengths(): Pick<Checkpoint, "csvBytes" | "streamedBytes">;
}

/** A run's checkpoints, in a file. Throws if that holds a run with other settings. */
export function checkpointFile<Sum extends Tally>(
  path: string,
  { plan, commands, csv, stored, lengths }: Run,
): Checkpoints<Sum> {
  const bots = [...commands.values()].map(fingerprintOf);
  const settings = { ...plan, bots, csv: typeof csv === "string" ? basename(csv) : undefined };
  if (stored) {
    const differing = new Set(
      settingsThatDiffer(stored.settings, settings).map((key) => SETTING_WORDS[key] ?? key),
    );
    if (differing.size > 0)
      throw new Failure(
        `${path}: This checkpoint is from other settings (${[...differing].join(", ")}). Use the same ones, or another file.`,
      );
    announceResuming(path, stored, plan);
  }
  const release = stored?.release ?? VERSION;
  return {
    resumed: stored && { blocks: stored.blocks, sum: stored.tally as Sum },
    save: ({ blocks, sum }) =>
      writeFileSafely(path, makeCheckpoint({ settings, release, blocks, tally: sum, ...lengths() })),
  };
}
