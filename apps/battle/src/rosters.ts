import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { count, Failure, note, Prompter, promiseFiles, readFileWith, UsageError } from "@flotilla/command";
import {
  type BySide,
  bySide,
  MAX_ROSTER_BYTES,
  MAX_TEAM_SIZE,
  type Matchup,
  parseRoster,
  type Rosters,
  type Ship,
} from "@flotilla/fleet";

export interface LoadedRosters {
  readonly rosters: Rosters;
  /** What to call each file in a report. */
  readonly files: BySide<string>;
}

export interface TeamOptions {
  readonly ships?: number;
  readonly inOrder?: boolean;
}

interface FileOptions {
  readonly json?: boolean;
  readonly csv?: string | true;
  readonly report?: string;
  readonly out?: string;
  readonly against?: string;
}

export function readRoster(path: string): Promise<Ship[]> {
  return readFileWith(path, parseRoster, MAX_ROSTER_BYTES);
}

/** Reads both rosters, after checking that the results have somewhere to go. */
export async function loadRosters(
  imperial: string | undefined,
  rebel: string | undefined,
  options: FileOptions,
): Promise<LoadedRosters> {
  const { json, csv, report, out, against } = options;
  if (json && csv === true)
    throw new UsageError("--json and --csv can't both print. Give --csv a file name.");
  if (rebel === undefined && typeof csv === "string" && !/\.csv$|^\/dev\//i.test(csv) && existsSync(csv)) {
    throw new UsageError(`--csv would overwrite ${csv}. If that is a roster, put --csv after both rosters.`);
  }
  if (imperial !== undefined && rebel === undefined) {
    const cause = existsSync(imperial)
      ? "A battle needs"
      : `"${imperial}" is not a command or a file. A battle needs`;
    throw new UsageError(`${cause} two rosters: battle imperial.txt rebel.txt`);
  }
  if (imperial === undefined)
    note("No rosters were named, so the example imperial.txt and rebel.txt are used.");
  if (/rebel/i.test(basename(imperial ?? "")) && /imperial|empire/i.test(basename(rebel ?? ""))) {
    note(
      `The Imperial roster comes first, so ${imperial} fights for the Empire. Swap the files if that is wrong.`,
    );
  }
  const named = { imperial, rebel };
  const paths = bySide((side) => named[side] ?? fileURLToPath(new URL(`../${side}.txt`, import.meta.url)));
  promiseFiles([csv, report, out], [paths.imperial, paths.rebel, against]);
  return {
    rosters: { imperial: await readRoster(paths.imperial), rebel: await readRoster(paths.rebel) },
    files: bySide((side) => named[side] ?? `the example ${side}.txt`),
  };
}

function readTeamSize(line: string): number {
  const size = /^\s*\+?\d+\s*$/.test(line) ? Number(line) : 0;
  if (size >= 1 && size <= MAX_TEAM_SIZE) return size;
  throw new Failure(`Please give a whole number from 1 to ${count(MAX_TEAM_SIZE)}.`);
}

/** Asks for the team size on `output`, unless the options settle it. */
export async function chooseMatchup(
  rosters: Rosters,
  { ships, inOrder }: TeamOptions,
  output: NodeJS.WriteStream,
): Promise<Matchup> {
  if (inOrder) return { rosters, ships: "in-order" };
  const ask = (prompter: Prompter): Promise<number> =>
    prompter.askUntil("How many ships would you like on a team? ", readTeamSize);
  return { rosters, ships: ships ?? (await Prompter.during(ask, output)) };
}
