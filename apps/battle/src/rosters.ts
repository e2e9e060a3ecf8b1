import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { checkOneOnStdout, note, reserveFiles, streamTo, UsageError } from "@flotilla/command";
import {
  type BySide,
  bySide,
  changeMatchup,
  distinctNames,
  type Matchup,
  type NamedSheet,
  pickRoster,
  type Sheet,
  SIDES,
} from "@flotilla/fleet";
import { openFiles, parseSource, type SheetOptions } from "./sheets.ts";

export type Setup = Omit<Matchup, "ships">;

export interface LoadedRosters {
  readonly sheets: BySide<Sheet>;
  /** The matchup without its team sizes, and before any `--set` is applied. */
  readonly original: Setup;
  /** `original` with every `--set` applied. */
  readonly setup: Setup;
  /** What to call each file in a report. */
  readonly files: BySide<string>;
  /** The other rosters that the command names, in the order given. */
  readonly others: readonly Sheet[];
}

interface FileOptions extends SheetOptions, Pick<Matchup, "rounds" | "budget" | "names"> {
  readonly json?: boolean;
  readonly csv?: string;
  readonly report?: string;
  readonly out?: string;
  readonly against?: string;
  readonly set?: readonly string[];
}

/** Whether either roster had a byte order mark. If so, output CSV needs one too, as it names the ships. */
export function hasBom({ sheets }: LoadedRosters): boolean {
  return SIDES.some((side) => sheets[side].bom);
}

/** Matches the header of any CSV of results that this command writes. Such a file is safe to overwrite. */
const RESULT_HEADER =
  /^\ufeff?(ships,rebel,|(ship|faction),(?!.*(attack|damage|dmg|atk))|side,name,|place,name,|set,ships,|winner,survivors,|"?[^,\n]+:[^\n]+,rebel,imperial,|$)/i;

/**
 * Whether the file given to `--csv` might be a roster. The option's file name is optional, so in
 * `battle odds --csv mine.csv` the user may have meant the file as an input.
 */
export function mayBeRoster(path: string): boolean {
  return (
    existsSync(path) &&
    !streamTo(path) &&
    statSync(path).isFile() &&
    !RESULT_HEADER.test(readFileSync(path, "utf8"))
  );
}

/** The setup with one or both rosters replaced by `sheets`, and then with the changes in `set` applied. */
export function withSheets(
  { original }: LoadedRosters,
  sheets: Partial<BySide<Sheet>>,
  set?: readonly string[],
): Setup {
  return changeMatchup(
    { ...original, rosters: bySide((side) => sheets[side]?.ships ?? original.rosters[side]) },
    set,
  );
}

/** Checks that the output options are usable, and then reads both rosters. */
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
    const cause = existsSync(parseSource(imperial).path)
      ? "A battle needs"
      : `"${imperial}" is not a command or a file. A battle needs`;
    throw new UsageError(
      `${cause} two rosters: battle imperial.txt rebel.txt, or two factions: battle FILE#ONE FILE#OTHER`,
    );
  }
  if (imperial === undefined)
    note("No rosters were named, so the example imperial.txt and rebel.txt are used.");
  if (/\.xlsx$/i.test(out ?? ""))
    throw new UsageError("--out writes CSV, so give it a name that ends in .csv.");
  if (
    !options.names &&
    !rebel?.includes("#") &&
    /rebel/i.test(basename(imperial ?? "")) &&
    /imperial|empire/i.test(basename(rebel ?? ""))
  ) {
    note(
      `The Imperial roster comes first, so ${imperial} fights for the Empire. Swap the files if that is wrong.`,
    );
  }
  const named = { imperial, rebel };
  const paths = bySide((side) => named[side] ?? fileURLToPath(new URL(`../${side}.txt`, import.meta.url)));
  const inputs = [paths.imperial, paths.rebel, ...(against === undefined ? otherInputs : [against])];
  const sources = inputs.map(parseSource);
  reserveFiles(
    [csv, report, out],
    sources.map(({ path }) => path),
  );
  const files = await openFiles(sources, options);
  const found: NamedSheet[] = [];
  for (const { path, name } of sources)
    found.push(await files.read(path, (pages, reading) => pickRoster(pages, name, reading)));
  files.finish();
  const [first, second, ...others] = found;
  const original = {
    rosters: { imperial: first.sheet.ships, rebel: second.sheet.ships },
    rule: files.rule,
    rounds: options.rounds,
    budget: options.budget,
    names: distinctNames(options.names ?? { imperial: first.name, rebel: second.name }),
  };
  return {
    others: others.map(({ sheet }) => sheet),
    sheets: { imperial: first.sheet, rebel: second.sheet },
    original,
    setup: changeMatchup(original, options.set),
    files: bySide((side) => named[side] ?? `the example ${side}.txt`),
  };
}
