import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import {
  checkOneOnStdout,
  Failure,
  note,
  promiseFiles,
  readFileWith,
  streamTo,
  UsageError,
} from "@flotilla/command";
import type { ColumnChoices } from "@flotilla/fleet";
import {
  type BySide,
  bySide,
  changeRosters,
  FIELDS,
  hasLabel,
  MAX_ROSTER_BYTES,
  parseSheet,
  type Rosters,
  type Sheet,
  SIDES,
} from "@flotilla/fleet";
import { printable } from "@flotilla/report/text";
import { InvalidArgumentError } from "commander";

export interface LoadedRosters {
  readonly sheets: BySide<Sheet>;
  /** With every `--set` made. */
  readonly rosters: Rosters;
  /** What to call each file in a report. */
  readonly files: BySide<string>;
  /** The other rosters that the command names, in the order given. */
  readonly others: readonly Sheet[];
}

interface FileOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly report?: string;
  readonly out?: string;
  readonly against?: string;
  readonly set?: readonly string[];
  readonly column?: ColumnChoices;
}

/** Adds one `--column FIELD=LABEL` to the earlier ones. */
export function parseColumn(text: string, earlier: ColumnChoices = {}): ColumnChoices {
  const [, name = "", label = ""] = /^([^=]*)=(.+)$/.exec(text) ?? [];
  const field = FIELDS.find((each) => each === name.trim().toLowerCase().replace("defence", "defense"));
  if (field) return { ...earlier, [field]: label.trim() };
  throw new InvalidArgumentError(`Write it as defense=Hull. The fields are ${FIELDS.join(", ")}.`);
}

async function readSheets(paths: readonly string[], columns: ColumnChoices = {}): Promise<Sheet[]> {
  const sheets = new Map<string, Sheet>();
  for (const path of new Set(paths)) {
    const sheet = await readFileWith(path, (text) => parseSheet(text, { columns }), MAX_ROSTER_BYTES);
    for (const line of sheet.notes) note(printable(`${path}: ${line}`));
    sheets.set(path, sheet);
  }
  const headers = [...sheets.values()].map(({ rows, header }) => ({ cells: rows[header] ?? [] }));
  for (const [field, label] of Object.entries(columns)) {
    if (!headers.some((header) => hasLabel(header, label)))
      throw new Failure(`--column ${field}=${label}: No roster has a column with that label.`);
  }
  return paths.map((path) => sheets.get(path) as Sheet);
}

/** A report's CSV names the ships, so it needs a byte order mark whenever a roster did. */
export function hasBom({ sheets }: LoadedRosters): boolean {
  return SIDES.some((side) => sheets[side].bom);
}

/** How the CSV of each of this command's results begins. */
const RESULT_HEADER =
  /^\ufeff?(ships,rebel,|side,name,|place,name,|set,ships,|winner,survivors,|"?(rebel|imperial):|$)/;

/** `--csv` takes a file's name or none, so in `battle odds --csv mine.csv` the file may have been meant as a roster. */
function mayBeRoster(path: string): boolean {
  return (
    existsSync(path) &&
    !streamTo(path) &&
    statSync(path).isFile() &&
    !RESULT_HEADER.test(readFileSync(path, "utf8"))
  );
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
  checkOneOnStdout({ "--json": json, "--csv": csv, "--report": report, "--out": out });
  if (rebel === undefined && csv !== undefined && mayBeRoster(csv)) {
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
  const inputs = [paths.imperial, paths.rebel, ...(against === undefined ? otherInputs : [against])];
  promiseFiles([csv, report, out], inputs);
  const [first, second, ...others] = await readSheets(inputs, options.column);
  const sheets = { imperial: first, rebel: second };
  return {
    others,
    sheets,
    rosters: rostersOf(sheets, options.set),
    files: bySide((side) => named[side] ?? `the example ${side}.txt`),
  };
}
