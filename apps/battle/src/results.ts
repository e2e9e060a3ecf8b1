import { commandToRepeat, print, printJson, printSafely, writeResult } from "@flotilla/command";
import type { CsvRow } from "@flotilla/report/csv";
import type { Report } from "@flotilla/report/html";

import { VERSION } from "./version.ts";

export interface ResultOptions {
  readonly json?: boolean;
  readonly csv?: string | true;
  readonly bom?: boolean;
  readonly report?: string;
}

/** One result in each of its forms. Only those asked for are made. */
interface Result {
  json(): unknown;
  text(): string;
  csv(): CsvRow[];
  report(): Report;
  /** Options that the run picked or asked for, without which it can't be repeated. */
  readonly chosen?: Parameters<typeof commandToRepeat>[1];
}

export async function deliver(result: Result, { json, csv, bom, report }: ResultOptions): Promise<void> {
  if (json) printJson(result.json());
  else if (csv !== true) print(result.text());
  if (csv) {
    const text = (await import("@flotilla/report/csv")).makeCsv(result.csv(), { bom });
    if (csv === true) printSafely(text);
    else writeResult(csv, text);
  }
  if (!report) return;
  const page = result.report();
  const settings = {
    ...page.settings,
    Command: commandToRepeat("battle", result.chosen),
    Version: `Flotilla ${VERSION}`,
  };
  writeResult(report, (await import("@flotilla/report/html")).makeReport({ ...page, settings }));
}
