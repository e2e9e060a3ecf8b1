import { parse } from "node:path";
import { checkOneOnStdout, Failure, reserveFiles, UsageError, withProgress } from "@flotilla/command";
import { costMatrix, factionsIn, type MatrixQuery, type NamedSheet, pickRoster } from "@flotilla/fleet";
import { matrixReport } from "@flotilla/fleet/report";
import { deliverFrom, type ResultOptions } from "./results.ts";
import { mayBeRoster } from "./rosters.ts";
import { type OpenFiles, openFiles, parseSource, type SheetOptions, type Source } from "./sheets.ts";

interface MatrixOptions
  extends ResultOptions,
    SheetOptions,
    Pick<MatrixQuery, "budget" | "by" | "rounds" | "precision"> {}

/** A file with no faction column is one faction, named after the file. */
async function readFactions(
  files: OpenFiles,
  { path, name }: Source,
  isOnlyFile: boolean,
): Promise<Required<NamedSheet>[]> {
  const found = await files.read(path, (pages, options) =>
    name === undefined ? factionsIn(pages, options) : [pickRoster(pages, name, options)],
  );
  const isWholeFile =
    !isOnlyFile && name === undefined && found.length === 1 && !found[0].sheet.ships[0].faction;
  return found.map((each) => ({ sheet: each.sheet, name: (!isWholeFile && each.name) || parse(path).name }));
}

export async function runMatrix(inputs: readonly string[], options: MatrixOptions): Promise<void> {
  const { json, csv, report, budget, by, rounds, precision, seed } = options;
  const sources = inputs.map(parseSource);
  checkOneOnStdout({ "--json": json, "--csv": csv, "--report": report });
  if (csv !== undefined && mayBeRoster(csv))
    throw new UsageError(
      `--csv would overwrite ${csv}. If that is a roster, put --csv after all the rosters.`,
    );
  reserveFiles(
    [csv, report],
    sources.map(({ path }) => path),
  );
  const files = await openFiles(sources, options);
  const found: Required<NamedSheet>[] = [];
  for (const source of sources) found.push(...(await readFactions(files, source, sources.length === 1)));
  files.finish();
  const twice = found.find(({ name }, index) => found.findIndex((other) => other.name === name) < index);
  if (twice) throw new Failure(`Two factions are called ${twice.name}. Rename one of them, or its file.`);

  const query = {
    factions: found.map(({ name, sheet }) => ({ name, ships: sheet.ships })),
    rule: files.rule,
    budget,
    by,
    rounds,
    precision,
    seed,
  };
  const matrix = withProgress((onProgress) => costMatrix({ ...query, onProgress }));
  const origin = {
    settings: { Rosters: inputs.join(", ") },
    sections: [],
    hasBom: found.some(({ sheet }) => sheet.bom),
  };
  await deliverFrom(origin, { json: matrix, report: matrixReport(query, matrix) }, options);
}
