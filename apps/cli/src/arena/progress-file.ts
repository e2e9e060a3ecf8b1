import { hash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import {
  type BotCommands,
  type Checkpoint,
  type Plan,
  parseCheckpoint,
  settingsThatDiffer,
} from "@flotilla/arena";
import { Failure, readFileWith } from "@flotilla/command";
import { MAX_STORED_BYTES } from "../storage/data-folder.ts";

/** The run so far, if the file holds one. */
export async function readCheckpoint(path: string | undefined): Promise<Checkpoint | undefined> {
  if (path === undefined || !existsSync(path) || statSync(path).size === 0) return undefined;
  return readFileWith(path, parseCheckpoint, MAX_STORED_BYTES);
}

/** A command is kept only as a hash, since it may hold a secret. A module is known by what is in it. */
export function settingsOf(
  plan: Plan,
  commands: BotCommands,
  csv: string | true | undefined,
): Checkpoint["settings"] {
  const bots = [...commands.values()].map((command) =>
    hash("sha256", typeof command === "string" ? command : readFileSync(command[command.length - 1])),
  );
  return { ...plan, bots, csv: typeof csv === "string" ? basename(csv) : undefined };
}

export function checkSameSettings(path: string, stored: Checkpoint, settings: Checkpoint["settings"]): void {
  const differing = settingsThatDiffer(stored.settings, settings);
  if (differing.length === 0) return;
  throw new Failure(
    `${path}: This checkpoint is from other settings (${differing.join(", ")}). Use the same ones, or another file.`,
  );
}
