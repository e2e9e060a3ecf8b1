import { existsSync } from "node:fs";
import type { ContestReport } from "@flotilla/arena/report";
import {
  commandToRepeat,
  drawTable,
  note,
  print,
  printJson,
  STDOUT,
  VERSION,
  writeResult,
} from "@flotilla/command";
import { printable, type Table } from "@flotilla/report/text";

import type { ContestOptions } from "./contest.ts";

const COLUMNS = 100;
const SHORTEST_NAME = 16;
const SHORTEN_STEP = 12;
/** One character, a space on each side, and a border. */
const NARROWEST_COLUMN = 4;

/** Shortens names until the table fits in `COLUMNS`. Returns `undefined` if it still doesn't fit. */
function fitted(table: Table): string | undefined {
  if (NARROWEST_COLUMN * table.head.length > COLUMNS) return undefined;
  for (let longest = COLUMNS; longest >= SHORTEST_NAME; longest -= SHORTEN_STEP) {
    const drawn = drawTable(table, longest);
    if (drawn.indexOf("\n") <= COLUMNS) return drawn;
  }
  return undefined;
}

export function printFitted(table: Table): void {
  print(fitted(table) ?? drawTable(table, SHORTEST_NAME));
}

export async function printWrapped(lines: readonly string[]): Promise<void> {
  for (const line of lines.map(printable)) {
    // The wrapping library takes longer to load than a short run takes, so it is loaded only for a long line.
    const wrap = line.length > COLUMNS && (await import("wrap-ansi")).default;
    print(wrap ? wrap(line, COLUMNS, { hard: true, trim: false }).replaceAll(" \n", "\n") : line);
  }
}

interface Showing {
  readonly json: unknown;
  readonly report: ContestReport;
  /** Whether any game was finished. If none was, an existing `--report` page is not overwritten. */
  readonly hasResult: boolean;
  /** The tables to print. Any table after the first is left out if it is too wide. */
  readonly tables: readonly Table[];
  page(report: ContestReport): Promise<string>;
}

/** Prints or writes the result in each form that the options ask for. */
export async function showContest(
  { json, report, tables, page, hasResult }: Showing,
  options: ContestOptions,
): Promise<void> {
  const { settings, warnings, findings, faults } = report;
  for (const warning of warnings) note(warning);
  if (options.json) printJson(json);
  else if (![options.csv, options.gamesOut, options.report].includes(STDOUT)) {
    await printWrapped(Object.entries(settings).map(([name, value]) => `${name}: ${value}`));
    for (const table of tables.slice(0, 1)) printFitted(table);
    for (const table of tables.slice(1))
      print(fitted(table) ?? "The pairs are too many to show here. --report and --json have them.");
    await printWrapped([...findings, ...faults]);
  }
  if (!options.report || (!hasResult && existsSync(options.report))) return;
  const toRepeat = {
    Command: commandToRepeat("battleship", { "--seed": settings.Seed }),
    Version: `Flotilla ${VERSION}`,
  };
  writeResult(options.report, await page({ ...report, settings: { ...settings, ...toRepeat } }));
}
