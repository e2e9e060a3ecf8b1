import { stringify } from "csv-stringify/sync";

export type CsvRow = readonly (string | number | null)[];

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Negative numbers stay numbers. */
export function makeCsv(rows: readonly CsvRow[], { bom = false } = {}): string {
  return stringify(rows as CsvRow[], {
    bom,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
