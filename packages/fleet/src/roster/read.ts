import { count, unguardFormulas } from "@flotilla/report/text";
import { FleetError } from "../fleet-error.ts";
import { inService, leastOf, MAX_STAT, type Ship, type Stat } from "../ship.ts";
import {
  type ColumnChoices,
  type Columns,
  findHeader,
  PLAIN_COLUMNS,
  readHeader,
  standInNotes,
} from "./header.ts";
import { COMMENT_MARK, type Dialect, quote, type Row, readRows, WHOLE_NUMBER } from "./rows.ts";
import { refuseSplitNumbers } from "./split-numbers.ts";
import { type LooseRow, NO_TOTALS, refuseTotals } from "./totals.ts";

export const MAX_ROSTER_BYTES = 32 * 1024 * 1024;
const MAX_ROSTER_SHIPS = 100_000;
const MOST_SHIPS_NAMED = 5;

/** How other kinds of data begin. */
const OTHER_FORMATS = {
  JSON: /^\s*(\[\s*(\{|\[\s*"|\]\s*$)|\{\s*"[^"\n]*"\s*:)/,
  "XML or HTML": /^\s*<(\?xml|!doctype|html|table)\b/i,
};
const NO_COST = /^(|#?n\/?a|none|tbd|[-–—?])$/i;

export interface RosterOptions {
  /** For a header with labels of its own: `{ defense: "Hull" }`. A label that the file lacks is passed over. */
  readonly columns?: ColumnChoices;
}

/** A roster file as it was read. */
export interface Sheet extends Dialect {
  /** Every row that has any content: titles, comments and the header too. */
  readonly rows: readonly (readonly string[])[];
  /** Which row names the columns, or -1. */
  readonly header: number;
  readonly columns: Columns;
  /** Even those whose count is 0. */
  readonly ships: readonly Ship[];
  /** The row of each ship. */
  readonly shipRows: readonly number[];
  /** What the user should know about how it was read, as sentences. */
  readonly notes: readonly string[];
}

/** A name that would be taken for a comment is written with an apostrophe before it. */
function textOf(cell = ""): string {
  return unguardFormulas(cell.replace(/^'(?='*(#|\/\/))/, ""));
}

/** `#1 Scout` is a ship, but `#18` in a column of figures is a comment. */
function isComment({ cells }: Row, columns: Columns): boolean {
  const startsWithFigure = [columns.attack, columns.defense, columns.count, columns.cost].includes(0);
  const isNumbered = /^#\d/.test(cells[0]) && cells.length > 1 && !startsWithFigure;
  return COMMENT_MARK.test(cells[0]) && !isNumbered;
}

function readStat(row: Row, columns: Columns, stat: Stat): number {
  const least = leastOf(stat);
  const text = row.cells[columns[stat]] ?? "";
  const value = WHOLE_NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (Number.isInteger(value) && value >= least && value <= MAX_STAT) return value;
  const found = text === "" ? "is missing" : `is ${quote(text)}`;
  const example = stat === "attack" || stat === "defense" ? ", as in: Star Courier,Shuttle,31,88" : ".";
  throw new FleetError(
    `Line ${row.line}: the ${stat} ${found}. It must be a whole number from ${least} to ${MAX_STAT}, in plain digits${example}`,
  );
}

function readShip(row: Row, columns: Columns): Ship {
  const { line, cells } = row;
  if (cells.length === 1) {
    throw new FleetError(
      `Line ${line} is not a ship: ${quote(cells[0])}. Write name,type,attack,defense, or start a comment with #.`,
    );
  }
  if (cells.length > columns.width) {
    throw new FleetError(
      `Line ${line} has ${cells.length} fields where ${columns.width} are expected. ` +
        "Put a name that holds the separator in quotes, or add a header that names every column.",
    );
  }
  const attack = readStat(row, columns, "attack");
  const defense = readStat(row, columns, "defense");
  if (!cells[columns.name]) throw new FleetError(`Line ${line}: the ship has no name.`);
  return {
    name: textOf(cells[columns.name]),
    type: textOf(cells[columns.type]),
    attack,
    defense,
    ...(columns.count >= 0 && { count: readStat(row, columns, "count") }),
    ...(!NO_COST.test(cells[columns.cost] ?? "") && { cost: readStat(row, columns, "cost") }),
  };
}

function readLoosely({ line, cells }: Row, columns: Columns): LooseRow {
  const figure = (stat: Stat): number => Number(cells[columns[stat]]?.replace(",", ".") || Number.NaN);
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

function unusedColumnNotes(header: Row, body: readonly Row[], { width, ...used }: Columns): string[] {
  const unused = header.cells.flatMap((label, column) =>
    Object.values(used).includes(column) || !body.some(({ cells }) => cells[column])
      ? []
      : label || `column ${column + 1}`,
  );
  if (unused.length === 0) return [];
  return [`${unused.length > 1 ? "These columns are" : "This column is"} not used: ${unused.join(", ")}.`];
}

function commentedShipNotes(comments: readonly Row[], columns: Columns): string[] {
  const names = comments
    .filter(({ cells }) => WHOLE_NUMBER.test(cells[columns.defense]?.replace(COMMENT_MARK, "") ?? ""))
    .map(({ cells }) => cells[columns.name]?.replace(COMMENT_MARK, ""));
  if (names.length === 0) return [];
  const more = names.length > MOST_SHIPS_NAMED ? `, and ${count(names.length - MOST_SHIPS_NAMED)} more` : "";
  return [`Commented out: ${names.slice(0, MOST_SHIPS_NAMED).join(", ")}${more}.`];
}

function readSheet(text: string, choices: ColumnChoices): Sheet {
  const { rows, dialect } = readRows(text);
  const header = findHeader(rows, choices);
  const columns = header ? readHeader(header, choices) : PLAIN_COLUMNS;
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
  const ships = body.map((row) => readShip(row, columns));
  if (header && dialect.separator === ",") refuseSplitNumbers(header, body, columns);
  return {
    ...dialect,
    rows: rows.map(({ cells }) => cells),
    header: header ? rows.indexOf(header) : -1,
    columns,
    ships,
    shipRows,
    notes: [
      ...(header
        ? [...standInNotes(header, columns, choices), ...unusedColumnNotes(header, body, columns)]
        : []),
      ...commentedShipNotes(comments, columns),
    ],
  };
}

/** Reads `name,type,attack,defense` lines, as typed or as spreadsheets save them. Only comments are skipped. */
export function parseRoster(text: string, options?: RosterOptions): Ship[] {
  return inService(parseSheet(text, options).ships);
}

/** As `parseRoster`, with all that is needed to write the file again. */
export function parseSheet(text: string, { columns = {} }: RosterOptions = {}): Sheet {
  try {
    return readSheet(text, columns);
  } catch (error) {
    const [format] = Object.entries(OTHER_FORMATS).find(([, start]) => start.test(text)) ?? [];
    if (!format) throw error;
    throw new FleetError(
      `This is ${format}, and a roster is CSV. Write one ship a line: name,type,attack,defense`,
    );
  }
}
