import { note, print, printJson, printSafely, writeFileSafely } from "@flotilla/command";
import type { CsvRow } from "@flotilla/report/csv";
import type { Report } from "@flotilla/report/html";

export interface ResultOptions {
  readonly json?: boolean;
  readonly csv?: string | true;
  readonly report?: string;
}

/** One result in each of its forms. Only those asked for are made. */
interface Result {
  json(): unknown;
  text(): string;
  csv(): CsvRow[];
  report(): Report;
}

export async function writeCsv(path: string | true, rows: readonly CsvRow[]): Promise<void> {
  const { makeCsv } = await import("@flotilla/report/csv");
  if (path === true) return printSafely(makeCsv(rows));
  writeFileSafely(path, makeCsv(rows));
  note(`Wrote ${path}`);
}

export async function deliver(result: Result, { json, csv, report }: ResultOptions): Promise<void> {
  if (json) printJson(result.json());
  else if (csv !== true) print(result.text());
  if (csv) await writeCsv(csv, result.csv());
  if (!report) return;
  const { makeReport } = await import("@flotilla/report/html");
  writeFileSafely(report, makeReport(result.report()));
  note(`Wrote ${report}`);
}
