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
import { FILE_ORDER, type Side, totalCount } from "@flotilla/fleet";
import { type FleetReport, nameOf, strengthSection } from "@flotilla/fleet/report";
import type { Report, Section } from "@flotilla/report";
import { plural, printable } from "@flotilla/report/text";
import { hasBom, type LoadedRosters } from "./rosters.ts";

export interface ResultOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly out?: string;
  readonly bom?: boolean;
  readonly report?: string;
  readonly set?: readonly string[];
  readonly seed?: string;
}

interface Result {
  readonly json: unknown;
  readonly report: FleetReport;
  /** Option values that were generated or prompted for, such as the seed. Repeating the run needs them. */
  readonly chosen?: Parameters<typeof commandToRepeat>[1];
}

function inText({ title, settings, sections, conclusion }: FleetReport): string {
  const tables = sections.flatMap(({ heading, text, table }) =>
    table ? [printable(heading), ...(text ? [printable(text)] : []), formatTable(table)].join("\n") : [],
  );
  return [printable(`${title}, ${settings.Teams}`), ...tables, printable(conclusion)].join("\n\n");
}

/** What the HTML report and the CSV need to know about the roster files. */
interface Origin {
  readonly settings: Report["settings"];
  readonly sections: readonly Section[];
  readonly hasBom: boolean;
}

async function writePage(path: string, origin: Origin, { report, chosen }: Result): Promise<void> {
  const settings = {
    ...origin.settings,
    ...report.settings,
    Command: commandToRepeat("battle", chosen),
    Version: `Flotilla ${VERSION}`,
  };
  const { makeReport } = await import("@flotilla/report/html");
  writeResult(path, makeReport({ ...report, settings, sections: [...report.sections, ...origin.sections] }));
}

/** Outputs a result in each format that was asked for: text, JSON, CSV or HTML. */
export async function deliverFrom(
  origin: Origin,
  result: Result,
  { json, csv, bom, report, out }: ResultOptions,
): Promise<void> {
  for (const warning of result.report.warnings ?? []) note(warning);
  if (json) printJson(result.json);
  else if (![csv, report, out].includes(STDOUT)) print(inText(result.report));
  if (csv) {
    const { makeCsv } = await import("@flotilla/report/csv");
    writeResult(csv, makeCsv(result.report.csv(), { bom: bom || (csv !== STDOUT && origin.hasBom) }));
  }
  if (report) await writePage(report, origin, result);
}

/** Calls `deliverFrom` for a result about two rosters. */
export function deliver(loaded: LoadedRosters, result: Result, options: ResultOptions): Promise<void> {
  const { files, setup } = loaded;
  const source = (side: Side): string[] => [
    `${nameOf(setup, side)} roster`,
    `${files[side]} (${plural(totalCount(setup.rosters[side]), "ship")})`,
  ];
  const settings = {
    ...Object.fromEntries(FILE_ORDER.map(source)),
    ...(options.set && { Changes: options.set.join("; ") }),
  };
  const sections = options.report ? [strengthSection(setup)] : [];
  return deliverFrom({ settings, sections, hasBom: hasBom(loaded) }, result, options);
}
