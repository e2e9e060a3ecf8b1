import { stringify } from "csv-stringify/sync";
import { guardFormulas, printableLines } from "./text/index.ts";

export type CsvRow = readonly (string | number | null)[];

/** Text stays text, whether the file is opened in a spreadsheet or shown on a terminal. */
export function makeCsv(rows: readonly CsvRow[], { bom = false } = {}): string {
  return stringify(rows as CsvRow[], {
    bom,
    cast: { string: (text) => guardFormulas(printableLines(text)) },
  });
}
