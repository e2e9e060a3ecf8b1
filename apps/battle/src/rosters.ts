import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { note, promiseFiles, readFileWith, UsageError } from "@flotilla/command";
import {
  type BySide,
  bySide,
  changeRosters,
  MAX_ROSTER_BYTES,
  parseSheet,
  type Rosters,
  type Sheet,
} from "@flotilla/fleet";
import { unusedColumnsNote } from "@flotilla/report/fleet";
import { printable } from "@flotilla/text";

export interface LoadedRosters {
  readonly sheets: BySide<Sheet>;
  /** With every `--set` made. */
  readonly rosters: Rosters;
  /** What to call each file in a report. */
  readonly files: BySide<string>;
}

interface FileOptions {
  readonly json?: boolean;
  readonly csv?: string | true;
  readonly report?: string;
  readonly out?: string;
  readonly against?: string;
  readonly set?: readonly string[];
}

const noted = new Set<string>();

export async function readSheet(path: string): Promise<Sheet> {
  const sheet = await readFileWith(path, parseSheet, MAX_ROSTER_BYTES);
  const unused = unusedColumnsNote(sheet);
  if (unused && !noted.has(path)) note(printable(`${path}: ${unused}`));
  noted.add(path);
  return sheet;
}

export function rostersOf(sheets: BySide<Sheet>, set: readonly string[] = []): Rosters {
  return changeRosters(
    bySide((side) => sheets[side].ships),
    set,
  );
}

/** Reads both rosters, after checking that the results have somewhere to go. */
export async function loadRosters(
  imperial: string | undefined,
  rebel: string | undefined,
  options: FileOptions,
  otherInputs: readonly string[] = [],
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
  promiseFiles([csv, report, out], [paths.imperial, paths.rebel, against, ...otherInputs]);
  const sheets = { imperial: await readSheet(paths.imperial), rebel: await readSheet(paths.rebel) };
  return {
    sheets,
    rosters: rostersOf(sheets, options.set),
    files: bySide((side) => named[side] ?? `the example ${side}.txt`),
  };
}
