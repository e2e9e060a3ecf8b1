import { sum } from "d3-array";
import { CsvError, parse } from "#csv-parse";
import { FleetError } from "../fleet-error.ts";
import { WHOLE_NUMBER } from "../stats.ts";

export interface Row {
  readonly line: number;
  /** Trimmed, and without the empty cells at the end. */
  readonly cells: readonly string[];
  /** The number of cells, counting the empty ones at the end. */
  readonly width: number;
}

/** The CSV conventions of a file, which are kept when it is rewritten. */
export interface Dialect {
  readonly separator: string;
  /** Whether it starts with a byte order mark, which Excel needs to show accents. */
  readonly bom?: boolean;
  /** Whether it has a `sep=` line, which tells Excel the separator. */
  readonly namesSeparator?: boolean;
}

/** What starts a comment, if it is first on its line. */
export const COMMENT_MARK = /^(#+|\/\/+)\s*/;

export function quote(text: string, most = 40): string {
  return `"${text.length > most ? `${text.slice(0, most)}…` : text}"`;
}

/** In order of preference. The comma is last, because names and decimals often hold commas. */
const SEPARATORS = ["\t", ";", ","];
const SAMPLE_LINES = 50;
const FIELDS_PER_SHIP = 4;
const MAX_LINE_LENGTH = 100_000;
/** A byte order mark, and the line with which some programs tell Excel the separator. */
const FILE_PREAMBLE = /^\ufeff?(?:"?sep=(.)"?\1*$)?/im;
/** The most rows in a file, counting comments and titles but not empty rows. */
const MAX_ROWS = 200_000;
const LONG_LINE = new RegExp(`^.{${MAX_LINE_LENGTH + 1}}`, "m");
/** Captures lines of only separators. It also matches quoted cells, so that such a line in one is kept. */
const QUOTED_OR_EMPTY = /(?:^|[,;\t]) *"[^"]*(?:""[^"]*)*"|^([ \t\u00a0,;]+)$/gm;

/** Whether splitting the line at `mark` gives two or more numbers, as an attack and a defense would. */
function hasStrengths(line: string, mark: string): boolean {
  return line.split(mark).filter((cell) => /^[+-]?\d[\d.,]*(e\+?\d+)?$/i.test(cell.trim())).length >= 2;
}

/** Picks the separator under which the most lines look like ships or, failing that, have the most fields. */
function findSeparator(text: string): string {
  const sample = text.trimStart().split("\n", SAMPLE_LINES).join("\n");
  const lines = sample.replace(/"([^"]*)"/g, (_, cell) => (WHOLE_NUMBER.test(cell) ? "0" : "")).split("\n");
  const ships = (mark: string): number => lines.filter((line) => hasStrengths(line, mark)).length;
  const fields = (mark: string): number =>
    sum(lines, (line) => line.trim().split(mark, FIELDS_PER_SHIP).length);
  const [best] = SEPARATORS.toSorted((a, b) => ships(b) - ships(a));
  return ships(best) > 0 ? best : SEPARATORS.toReversed().sort((a, b) => fields(b) - fields(a))[0];
}

/** The rows that have any content. */
export function readRows(file: string): { rows: Row[]; dialect: Dialect } {
  const rows: Row[] = [];
  const whole = file.replace(FILE_PREAMBLE, "").replace(/\r\n?/g, "\n");
  const long = LONG_LINE.exec(whole);
  if (long)
    throw new FleetError(
      `Line ${whole.slice(0, long.index).split("\n").length} runs past ${MAX_LINE_LENGTH} characters.`,
    );
  const text = whole.replace(QUOTED_OR_EMPTY, (match, empty) => (empty ? "" : match));
  const named = FILE_PREAMBLE.exec(file)?.[1];
  const delimiter = named ?? findSeparator(text);
  let lastLine = 0;
  const strayQuote = (): FleetError => {
    const line = lastLine + 1 + text.split("\n").slice(lastLine).findIndex(Boolean);
    return new FleetError(
      `Line ${line} has a stray quote. Put the whole field in quotes, and double any quotes inside it.`,
    );
  };
  // A quoted cell may span lines. But if those lines look like ships, its opening quote was a mistake.
  const swallowsShips = (cell: string): boolean =>
    cell.includes("\n") &&
    cell
      .split("\n")
      .some((line) => line.split(delimiter).length >= FIELDS_PER_SHIP && hasStrengths(line, delimiter));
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
        if (cells.length > 0) rows.push({ line: lines, cells, width: record.length });
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? strayQuote() : error;
  }
  const dialect = {
    separator: delimiter,
    bom: file.startsWith("\ufeff"),
    namesSeparator: named !== undefined,
  };
  return { rows, dialect };
}
