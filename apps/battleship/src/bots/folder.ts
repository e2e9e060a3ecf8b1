import { readdirSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { BotCommand } from "@flotilla/arena/bots";
import { isExecutable } from "@flotilla/arena/bots";
import { describeSystemError, Failure, note } from "@flotilla/command";
import { printable } from "@flotilla/report/text";
import { programCommand } from "./commands.ts";

const MOST_NAMED = 20;
/** A `run` script names its neighbours by relative paths. */
const IN_ITS_FOLDER = ["sh", "-c", 'cd "$(dirname "$1")" && exec ./run', "sh"];

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw new Failure(`${folder}: The folder of bots can't be read: ${describeSystemError(error)}.`);
  }
}

/** Each program in the folder, and each subfolder with an executable `run`. What else is there is named on stderr. */
export function botsIn(folder: string): { name: string; command: BotCommand }[] {
  const leftOut: string[] = [];
  const bots = listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry);
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    const run = join(path, "run");
    // A hidden file is an editor's or a file system's, such as the ._bot.py that macOS leaves in an archive.
    const isProgram = !entry.startsWith(".") && isFolder !== undefined && (!isFolder || isExecutable(run));
    const command = isProgram && (isFolder ? [...IN_ITS_FOLDER, resolve(run)] : programCommand(path));
    if (command) return { name: isFolder ? entry : parse(entry).name, command };
    leftOut.push(entry);
    return [];
  });
  if (leftOut.length > 0) {
    const more = leftOut.length > MOST_NAMED ? `, and ${leftOut.length - MOST_NAMED} more` : "";
    note(printable(`Left out of ${folder}, as no bots: ${leftOut.slice(0, MOST_NAMED).join(", ")}${more}.`));
  }
  if (bots.length === 0)
    throw new Failure(
      `${folder}: It has no .py program, .mjs or .js module, executable, or subfolder with an executable named run.`,
    );
  return bots;
}
