import { stringify } from "csv-stringify/sync";
import { guardFormulas, printableLines } from "./text/index.ts";

export type CsvRow = readonly (string | number | null)[];

/** Makes CSV in which no text can run as a spreadsheet formula or act as a terminal's control code. */
export function makeCsv(rows: readonly CsvRow[], { bom = false } = {}): string {
  return stringify(rows as CsvRow[], {
    bom,
    cast: { string: (text) => guardFormulas(printableLines(text)) },
  });
}
