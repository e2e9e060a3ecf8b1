import { someOf } from "@flotilla/report/text";
import { parseDice } from "../dice.ts";
import { FleetError } from "../fleet-error.ts";
import { defaultRule, RULES, ruleNamed } from "../rules/index.ts";
import { inService, type Ship } from "../ship.ts";
import { WHOLE_NUMBER } from "../stats.ts";
import type { RuleName } from "../teams.ts";
import {
  type ColumnChoices,
  type Columns,
  columnsReadBy,
  FIELDS,
  type Field,
  findHeader,
  namesAccuracy,
  PLAIN_COLUMNS,
  readHeader,
  standInNotes,
} from "./header.ts";
import { COMMENT_MARK, type Dialect, quote, type Row, readRows } from "./rows.ts";
import { readShips } from "./ship-row.ts";
import { refuseSplitNumbers } from "./split-numbers.ts";
import { type LooseRow, NO_TOTALS, refuseTotals } from "./totals.ts";

export const MAX_ROSTER_BYTES = 32 * 1024 * 1024;
const MAX_ROSTER_SHIPS = 100_000;
const MOST_SHIPS_NAMED = 5;

/** Patterns that recognise the start of other file formats, so that an error can name the format. */
const OTHER_FORMATS = {
  JSON: /^\s*(\[\s*(\{|\[\s*"|\]\s*$)|\{\s*"[^"\n]*"\s*:)/,
  "XML or HTML": /^\s*<(\?xml|!doctype|html|table)\b/i,
};

export interface RosterOptions {
  /** Custom column labels, such as `{ defense: "Hull" }`. A label that the file lacks is ignored. */
  readonly columns?: ColumnChoices;
  /**
   * The combat rule, which decides the stat columns that are read. By default it is `volley` if the file has
   * an accuracy column or an attack written as dice, and otherwise `duel`.
   */
  readonly rule?: RuleName;
  /** The die for accuracies given as just a face: `d10+` hits on that face or more, `d6-` on it or less. */
  readonly toHit?: string;
}

/** A roster file as it was read. */
export interface Sheet extends Dialect {
  /** Every row that has any content: titles, comments and the header too. */
  readonly rows: readonly (readonly string[])[];
  /** The index of the header in `rows`, or -1 if there is none. */
  readonly header: number;
  readonly columns: Columns;
  /** Every ship, including those whose count is 0. */
  readonly ships: readonly Ship[];
  /** Each ship's index in `rows`. */
  readonly shipRows: readonly number[];
  /** If one faction was picked from the file: the rows of the other factions' ships. */
  readonly otherShipRows?: readonly number[];
  readonly isFromWorkbook?: boolean;
  /** Each ship's line number in the file. */
  readonly lines: readonly number[];
  /** Sentences that tell the user how the file was interpreted. */
  readonly notes: readonly string[];
}

/** A first cell such as `#1 Scout` is a ship's name. But if the first column holds numbers, `#18` starts a comment. */
function isComment({ cells }: Row, columns: Columns): boolean {
  const startsWithFigure = [columns.attack, columns.defense, columns.count, columns.cost].includes(0);
  const isNumbered = /^#\d/.test(cells[0]) && cells.length > 1 && !startsWithFigure;
  return COMMENT_MARK.test(cells[0]) && !isNumbered;
}

function readLoosely({ line, cells }: Row, columns: Columns): LooseRow {
  // A row with a roll to hit, such as 7+, can't be a row of totals, so its figures are read as NaN.
  const hasRoll = /^\d+\s*[-+/]/.test(cells[columns.accuracy] ?? "");
  const figure = (stat: Field): number =>
    Number((!hasRoll && cells[columns[stat]]?.replace(",", ".")) || Number.NaN);
  return {
    line,
    name: cells[columns.name] ?? "",
    type: cells[columns.type] ?? "",
    attack: figure("attack"),
    defense: figure("defense"),
    count: figure("count"),
    cost: figure("cost"),
  };
}

/** The columns that have content but aren't read as any field. */
function unusedColumns(header: Row, body: readonly Row[], columns: Columns): number[] {
  const used = [...FIELDS.map((field) => columns[field]), ...Object.values(columns.bonuses)];
  return [...header.cells.keys()].filter(
    (column) => !used.includes(column) && body.some(({ cells }) => cells[column]),
  );
}

function unusedColumnNotes(
  header: Row,
  body: readonly Row[],
  columns: Columns,
  choices: ColumnChoices,
): string[] {
  const unused = unusedColumns(header, body, columns);
  if (unused.length === 0) return [];
  const labelsOf = (some: readonly number[]): string =>
    some.map((column) => header.cells[column] || `column ${column + 1}`).join(", ");
  const hints = Object.values(RULES).flatMap((rule) => {
    const read = columnsReadBy(rule, header, choices).filter((column) => unused.includes(column));
    return read.length > 0
      ? ` With --rule ${rule.name}, ${labelsOf(read.sort((a, b) => a - b))} would count.`
      : [];
  });
  return [
    `${unused.length > 1 ? "These columns are" : "This column is"} not used: ${labelsOf(unused)}.${hints.join("")}`,
  ];
}

/** Refuses a file whose rolls to hit are in a column that wasn't recognised. Otherwise every shot would hit. */
function refuseUnreadAccuracy(header: Row, body: readonly Row[], columns: Columns): void {
  const isRoll = (cell: string): boolean => /^\d+\s*[+-](\s*d\d+)?$/i.test(cell);
  const label = unusedColumns(header, body, columns)
    .filter((column) => body.some(({ cells }) => isRoll(cells[column] ?? "")))
    .map((column) => header.cells[column])
    .find(Boolean);
  if (label)
    throw new FleetError(
      `Line ${header.line}: there is no accuracy column, but ${quote(label)} holds rolls of a die. ` +
        `If those are to hit, give --column ${quote(`accuracy=${label}`)}. If every shot hits, add an accuracy column of 100%.`,
    );
}

function commentedShipNotes(comments: readonly Row[], columns: Columns): string[] {
  const names = comments
    .filter(({ cells }) => WHOLE_NUMBER.test(cells[columns.defense]?.replace(COMMENT_MARK, "") ?? ""))
    .map(({ cells }) => cells[columns.name]?.replace(COMMENT_MARK, ""));
  if (names.length === 0) return [];
  return [`Commented out: ${someOf(names, MOST_SHIPS_NAMED)}.`];
}

/** Whether a roster has an accuracy column, or an attack that is written as dice. */
function hasDice(rows: readonly Row[], header: Row | undefined, choices: ColumnChoices): boolean {
  if (header && namesAccuracy(header, choices)) return true;
  const columns = header ? readHeader(header, choices, defaultRule(false)) : PLAIN_COLUMNS;
  return rows.some((row) => parseDice(row.cells[columns.attack] ?? "") && !isComment(row, columns));
}

/** Like `hasDice`, but takes a roster's text. Any error in the text is left for `parseSheet` to report. */
export function textHasDice(text: string, columns: ColumnChoices = {}): boolean {
  try {
    const { rows } = readRows(text);
    return hasDice(rows, findHeader(rows, columns), columns);
  } catch {
    return false;
  }
}

function readSheet(text: string, { columns: choices = {}, rule: name, toHit }: RosterOptions): Sheet {
  const { rows, dialect } = readRows(text);
  const header = findHeader(rows, choices);
  const rule = name ? ruleNamed(name) : defaultRule(hasDice(rows, header, choices));
  const columns = header ? readHeader(header, choices, rule) : PLAIN_COLUMNS;
  const below = [...rows.keys()].slice(header ? rows.indexOf(header) + 1 : 0);
  const shipRows = below.filter((index) => !isComment(rows[index], columns));
  const body = shipRows.map((index) => rows[index]);
  if (body.length === 0)
    throw new FleetError("There are no ships here. Write one a line: name,type,attack,defense");
  if (body.length > MAX_ROSTER_SHIPS)
    throw new FleetError(
      `Line ${body[MAX_ROSTER_SHIPS].line}: a roster may have at most ${MAX_ROSTER_SHIPS} ships.`,
    );

  const comments = rows.filter((row) => row !== header && isComment(row, columns));
  if (!comments.some(({ cells }) => cells[0].replace(COMMENT_MARK, "# ").toLowerCase() === NO_TOTALS))
    refuseTotals(body.map((row) => readLoosely(row, columns)));
  if (header && rule.stats.includes("accuracy") && columns.accuracy < 0)
    refuseUnreadAccuracy(header, body, columns);
  const ships = readShips(body, columns, rule, toHit);
  if (header && dialect.separator === ",") refuseSplitNumbers(header, body, columns);
  return {
    ...dialect,
    rows: rows.map(({ cells }) => cells),
    header: header ? rows.indexOf(header) : -1,
    columns,
    ships,
    shipRows,
    lines: body.map(({ line }) => line),
    notes: [
      ...(header
        ? [...standInNotes(header, columns, choices), ...unusedColumnNotes(header, body, columns, choices)]
        : []),
      ...commentedShipNotes(comments, columns),
    ],
  };
}

/** Reads `name,type,attack,defense` lines, as typed or as spreadsheets save them. Only comments are skipped. */
export function parseRoster(text: string, options?: RosterOptions): Ship[] {
  return inService(parseSheet(text, options).ships);
}

/** Like `parseRoster`, but also returns everything that is needed to rewrite the file. */
export function parseSheet(text: string, options: RosterOptions = {}): Sheet {
  try {
    return readSheet(text, options);
  } catch (error) {
    const [format] = Object.entries(OTHER_FORMATS).find(([, start]) => start.test(text)) ?? [];
    if (!format) throw error;
    throw new FleetError(
      `This is ${format}, and a roster is CSV. Write one ship a line: name,type,attack,defense`,
    );
  }
}
