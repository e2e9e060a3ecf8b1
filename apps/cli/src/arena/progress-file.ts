import { hash } from "node:crypto";
import { constants, existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import {
  type BotCommand,
  type BotCommands,
  type Checkpoint,
  type Plan,
  parseCheckpoint,
  settingsThatDiffer,
} from "@flotilla/arena";
import { Failure, readFileWith } from "@flotilla/command";
import { MAX_STORED_BYTES } from "../storage/data-folder.ts";
import { wordsOf } from "./entrants.ts";

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|lua|jl|r|sh|go|java|jar|dll|exe|wasm)$/i;

/** What a user would call the settings whose keys aren't their flags. */
const SETTING_WORDS: Readonly<Record<string, string>> = {
  bots: "a bot's command or code",
  entrants: "strategies",
  matchLength: "match length",
  moveTime: "move time",
  rows: "csv",
};

/** The run so far, if the file holds one. */
export async function readCheckpoint(path: string | undefined): Promise<Checkpoint | undefined> {
  if (path === undefined || !existsSync(path) || statSync(path).size === 0) return undefined;
  return readFileWith(path, parseCheckpoint, MAX_STORED_BYTES);
}

/** The programs and scripts that a command names. Its other files, such as logs, may change as they like. */
function codeFilesOf(command: BotCommand): string[] {
  const isCode = (word: string): boolean => {
    const file = existsSync(word) ? statSync(word) : undefined;
    return file?.isFile() === true && (SCRIPT.test(word) || (file.mode & constants.S_IXUSR) !== 0);
  };
  return typeof command === "string" ? wordsOf(command).filter(isCode) : command.slice(-1);
}

/** A command is kept only as a hash, since it may hold a secret. A module is known only by what is in it. */
function fingerprintOf(command: BotCommand): string {
  const code = codeFilesOf(command).map((path) => hash("sha256", readFileSync(path)));
  return hash("sha256", JSON.stringify([typeof command === "string" ? command : "", code]));
}

export function settingsOf(
  plan: Plan,
  commands: BotCommands,
  csv: string | true | undefined,
): Checkpoint["settings"] {
  const bots = [...commands.values()].map(fingerprintOf);
  return { ...plan, bots, csv: typeof csv === "string" ? basename(csv) : undefined };
}

export function checkSameSettings(path: string, stored: Checkpoint, settings: Checkpoint["settings"]): void {
  const differing = settingsThatDiffer(stored.settings, settings).map((key) => SETTING_WORDS[key] ?? key);
  if (differing.length === 0) return;
  throw new Failure(
    `${path}: This checkpoint is from other settings (${[...new Set(differing)].join(", ")}). Use the same ones, or another file.`,
  );
}
