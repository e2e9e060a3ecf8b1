import { CsvError, parse } from "csv-parse/sync";
import { FleetError } from "./fleet-error.ts";

export interface Row {
  readonly line: number;
  /** Trimmed, and without the empty cells at the end. */
  readonly cells: readonly string[];
}

const SEPARATORS = [",", ";", "\t"];
const SAMPLE_LINES = 50;
const SEPARATORS_IN_A_SHIP = 3;
const MAX_LINE_LENGTH = 100_000;
/** A byte order mark, and the hint about the separator that some programs add for Excel. */
const FILE_PREAMBLE = /^\ufeff?(sep=.$)?/m;
const EMPTY_LINE = /^[ \t\u00a0,;]+$/gm;
/** Rows of empty quoted fields are slow to parse, and a sheet has no more rows than this to pad. */
const MAX_ROWS = 200_000;
const LONG_LINE = new RegExp(`^.{${MAX_LINE_LENGTH + 1}}`, "m");

/** The mark that splits the first lines best. Names may hold the other marks, so no one line decides. */
function findSeparator(text: string): string {
  const sample = text.trimStart().split("\n", SAMPLE_LINES);
  const lines = sample.map((line) => line.trim().replace(/"[^"]*"/g, ""));
  const score = (mark: string): number =>
    lines.reduce((sum, line) => sum + line.split(mark, SEPARATORS_IN_A_SHIP + 1).length, 0);
  return SEPARATORS.reduce((best, mark) => (score(mark) > score(best) ? mark : best));
}

/** The rows that have any content. */
export function readRows(file: string): Row[] {
  const rows: Row[] = [];
  const whole = file.replace(FILE_PREAMBLE, "").replace(/\r\n?/g, "\n");
  const long = LONG_LINE.exec(whole);
  if (long)
    throw new FleetError(
      `Line ${whole.slice(0, long.index).split("\n").length} runs past ${MAX_LINE_LENGTH} characters.`,
    );
  const text = whole.replace(EMPTY_LINE, "");
  const delimiter = findSeparator(text);
  let lastLine = 0;
  const strayQuote = (): FleetError => {
    const line = lastLine + 1 + text.split("\n").slice(lastLine).findIndex(Boolean);
    return new FleetError(
      `Line ${line} has a stray quote. Put the whole field in quotes, and double any quotes inside it.`,
    );
  };
  // A cell may span lines, but one that spans whole ships began with a quote that was never meant to open it.
  const swallowsShips = (cell: string): boolean =>
    cell.includes("\n") &&
    cell.split("\n").some((line) => line.split(delimiter).length > SEPARATORS_IN_A_SHIP);
  try {
    parse(text, {
      delimiter,
      max_record_size: MAX_LINE_LENGTH,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record(record: string[], { lines, records }) {
        if (records > MAX_ROWS)
          throw new FleetError(`Line ${lines}: a roster may have at most ${MAX_ROWS} rows.`);
        if (record.some(swallowsShips)) throw strayQuote();
        const cells = record.map((cell) => cell.trim());
        cells.length = cells.findLastIndex((cell) => cell !== "") + 1;
        lastLine = lines;
        if (cells.length > 0) rows.push({ line: lines, cells });
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? strayQuote() : error;
  }
  return rows;
}
