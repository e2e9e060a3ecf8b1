import { print, printJson, printSafely, writeResult } from "@flotilla/command";
import type { CsvRow } from "@flotilla/report/csv";
import type { Report } from "@flotilla/report/html";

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
}

export async function deliver(result: Result, { json, csv, bom, report }: ResultOptions): Promise<void> {
  if (json) printJson(result.json());
  else if (csv !== true) print(result.text());
  if (csv) {
    const text = (await import("@flotilla/report/csv")).makeCsv(result.csv(), { bom });
    if (csv === true) printSafely(text);
    else writeResult(csv, text);
  }
  if (report) writeResult(report, (await import("@flotilla/report/html")).makeReport(result.report()));
}
