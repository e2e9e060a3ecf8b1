import {
  commandToRepeat,
  formatTable,
  note,
  print,
  printJson,
  STDOUT,
  VERSION,
  writeResult,
} from "@flotilla/command";
import { type Matchup, totalCount } from "@flotilla/fleet";
import { FILE_ORDER, type FleetReport, SIDE_NAMES, strengthSection } from "@flotilla/fleet/report";
import { plural, printable } from "@flotilla/report/text";
import type { LoadedRosters } from "./rosters.ts";
import { hasBom } from "./rosters.ts";

export interface ResultOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly out?: string;
  readonly bom?: boolean;
  readonly report?: string;
  readonly set?: readonly string[];
}

interface Result {
  readonly json: unknown;
  readonly report: FleetReport;
  /** Options that the run picked or asked for, without which it can't be repeated. */
  readonly chosen?: Parameters<typeof commandToRepeat>[1];
}

function inText({ title, settings, sections, conclusion }: FleetReport): string {
  const tables = sections.flatMap(({ heading, text, table }) =>
    table ? [printable(heading), ...(text ? [printable(text)] : []), formatTable(table)].join("\n") : [],
  );
  return [`${title}, ${settings.Teams}`, ...tables, printable(conclusion)].join("\n\n");
}

async function writePage(
  path: string,
  { files, rosters }: LoadedRosters,
  { report, chosen }: Result,
  set: readonly string[],
): Promise<void> {
  const source = (side: keyof Matchup["rosters"]): string[] => [
    `${SIDE_NAMES[side]} roster`,
    `${files[side]} (${plural(totalCount(rosters[side]), "ship")})`,
  ];
  const settings = {
    ...Object.fromEntries(FILE_ORDER.map(source)),
    ...(set.length > 0 && { Changes: set.join("; ") }),
    ...report.settings,
    Command: commandToRepeat("battle", chosen),
    Version: `Flotilla ${VERSION}`,
  };
  const { makeReport } = await import("@flotilla/report/html");
  writeResult(
    path,
    makeReport({ ...report, settings, sections: [...report.sections, strengthSection(rosters)] }),
  );
}

/** Gives one result in each form that was asked for. */
export async function deliver(
  loaded: LoadedRosters,
  result: Result,
  { json, csv, bom, report, out, set = [] }: ResultOptions,
): Promise<void> {
  for (const warning of result.report.warnings ?? []) note(warning);
  if (json) printJson(result.json);
  else if (![csv, report, out].includes(STDOUT)) print(inText(result.report));
  if (csv) {
    const text = (await import("@flotilla/report/csv")).makeCsv(result.report.csv(), {
      bom: bom || (csv !== STDOUT && hasBom(loaded)),
    });
    writeResult(csv, text);
  }
  if (report) await writePage(report, loaded, result, set);
}
