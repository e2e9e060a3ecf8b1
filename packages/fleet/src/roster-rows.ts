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

/** The mark that splits the first lines best. Names may hold the other marks, so no one line decides. */
function findSeparator(text: string): string {
  const sample = text.trimStart().split("\n", SAMPLE_LINES);
  const lines = sample.map((line) => line.trim().replace(/"[^"]*"/g, ""));
  const score = (mark: string): number =>
    lines.reduce((sum, line) => sum + line.split(mark, SEPARATORS_IN_A_SHIP + 1).length, 0);
  return SEPARATORS.reduce((best, mark) => (score(mark) > score(best) ? mark : best));
}

/** Passes each row that has any content to `visit`, which may throw to stop the reading. */
export function forEachRow(file: string, visit: (row: Row) => void): void {
  const text = file.replace(FILE_PREAMBLE, "").replace(/\r\n?/g, "\n").replace(EMPTY_LINE, "");
  let lastLine = 0;
  try {
    parse(text, {
      delimiter: findSeparator(text),
      max_record_size: MAX_LINE_LENGTH,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim());
        cells.length = cells.findLastIndex((cell) => cell !== "") + 1;
        lastLine = lines;
        if (cells.length > 0) visit({ line: lines, cells });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = lastLine + 1 + text.split("\n").slice(lastLine).findIndex(Boolean);
    throw new FleetError(
      error.code === "CSV_MAX_RECORD_SIZE"
        ? `Line ${line} runs past ${MAX_LINE_LENGTH} characters, or has a quote that never closes.`
        : `Line ${line} has a stray quote. Put the whole field in quotes, and double any quotes inside it.`,
    );
  }
}
