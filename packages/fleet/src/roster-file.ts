import { FleetError } from "./fleet-error.ts";
import { type Row, readRows, WHOLE_NUMBER } from "./roster-rows.ts";
import { type Columns, type Sheet, unguarded } from "./roster-text.ts";
import { inService, leastOf, MAX_STAT, type Ship, type Stat } from "./ship.ts";

export const MAX_ROSTER_BYTES = 32 * 1024 * 1024;
const MAX_ROSTER_SHIPS = 100_000;

const MAX_TITLE_LINES = 3;

/** How other kinds of data begin. */
const OTHER_FORMATS = {
  JSON: /^\s*(\[\s*(\{|\[\s*"|\]\s*$)|\{\s*"[^"\n]*"\s*:)/,
  "XML or HTML": /^\s*<(\?xml|!doctype|html|table)\b/i,
};

const FIELDS = ["name", "type", "attack", "defense"] as const;
/** What a header may call the columns that a roster can do without. The first of these names that it has is the one used. */
const OPTIONAL_NAMES = { count: ["count", "qty", "quantity"], cost: ["cost", "points"] };

const PLAIN_COLUMNS: Columns = { name: 0, type: 1, attack: 2, defense: 3, count: -1, cost: -1, width: 4 };

function quote(text: string, most = 40): string {
  return `"${text.length > most ? `${text.slice(0, most)}…` : text}"`;
}

const hasFigures = ({ cells }: Row): boolean => cells.slice(2).some((cell) => /^[+-]?\d/.test(cell));

function labelsOf({ cells }: Row): string[] {
  return cells.map((cell) =>
    cell
      .toLowerCase()
      .replace(/^ship[ _]?(?=.)/, "")
      .replace("defence", "defense"),
  );
}

function isHeader(row: Row): boolean {
  const labels = labelsOf(row);
  const known = FIELDS.filter((field) => labels.includes(field)).length;
  return known >= 3 || (known > 0 && labels.length >= 3 && !hasFigures(row));
}

function readHeader(row: Row): Columns {
  const written = labelsOf(row);
  const labels = written.map((label) => (label === "ship" && !written.includes("name") ? "name" : label));
  const missing = FIELDS.filter((field) => field !== "type" && !labels.includes(field));
  if (missing.length > 0) {
    throw new FleetError(
      `Line ${row.line}: the header has no ${missing.join(" or ")} column. It has ${quote(row.cells.join(", "), 120)}. ` +
        "Rename the columns that hold each ship's name, type, attack and defense.",
    );
  }
  const optional = Object.values(OPTIONAL_NAMES).map(
    (names) => names.find((each) => labels.includes(each)) ?? names[0],
  );
  const twice = [...FIELDS, ...optional].find((field) => labels.indexOf(field) !== labels.lastIndexOf(field));
  if (twice) throw new FleetError(`Line ${row.line}: the header has two ${twice} columns. Remove one.`);
  const [name, type, attack, defense, count, cost] = [...FIELDS, ...optional].map((field) =>
    labels.indexOf(field),
  );
  return { name, type, attack, defense, count, cost, width: labels.length };
}

function readStat(row: Row, columns: Columns, field: Stat): number {
  const least = leastOf(field);
  const text = row.cells[columns[field]] ?? "";
  const value = WHOLE_NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (Number.isInteger(value) && value >= least && value <= MAX_STAT) return value;
  const found = text === "" ? "is missing" : `is ${quote(text)}`;
  throw new FleetError(
    `Line ${row.line}: the ${field} ${found}. It must be a whole number from ${least} to ${MAX_STAT}, ` +
      `in plain digits${field in OPTIONAL_NAMES ? "." : ", as in: Star Courier,Shuttle,31,88"}`,
  );
}

function readShip(row: Row, columns: Columns): Ship {
  if (row.cells.length === 1) {
    throw new FleetError(
      `Line ${row.line} is not a ship: ${quote(row.cells[0])}. Write name,type,attack,defense. A title must be above a header.`,
    );
  }
  if (row.cells.length > columns.width) {
    throw new FleetError(
      `Line ${row.line} has ${row.cells.length} fields where ${columns.width} are expected. ` +
        "Put a name that holds the separator in quotes, or add a header that names every column.",
    );
  }
  const attack = readStat(row, columns, "attack");
  const defense = readStat(row, columns, "defense");
  const name = row.cells[columns.name];
  if (/^((grand|sub) ?)?totals?:?$|^sum$/i.test(name) && !row.cells[columns.type]) {
    throw new FleetError(
      `Line ${row.line} looks like a row of totals. Remove it, or give it a type if it is a ship.`,
    );
  }
  if (!name) throw new FleetError(`Line ${row.line}: the ship has no name.`);
  return {
    name: unguarded(name),
    type: unguarded(row.cells[columns.type] ?? ""),
    attack,
    defense,
    ...(columns.count >= 0 && { count: readStat(row, columns, "count") }),
    ...(columns.cost >= 0 && { cost: readStat(row, columns, "cost") }),
  };
}

/** A ship pasted in with another separator is still no title. */
function isShip(row: Row): boolean {
  const cells = row.cells.length === 1 ? row.cells[0].split(/\s*[,;\t]\s*/) : row.cells;
  return cells.length >= FIELDS.length && cells.slice(2, 4).some((cell) => WHOLE_NUMBER.test(cell));
}

/** Where the header is among a file's first rows, or -1. Above it may be a title, and more lines only of plain text. */
function findHeader(rows: readonly Row[]): number {
  const mayBeHeader = (index: number): boolean => {
    const above = rows.slice(0, index);
    return !above.some(isShip) && above.filter(({ cells }) => cells.length > 1).length <= 1;
  };
  const named = rows.findLastIndex((row, index) => isHeader(row) && mayBeHeader(index));
  if (named >= 0) return named;
  // Words alone, above a row with figures, are a header whatever they call the columns.
  const isWords = ({ cells }: Row): boolean =>
    cells.length >= 3 && !cells.some((cell) => /^[+-]?\d/.test(cell));
  return rows.findIndex(
    (row, index) =>
      isWords(row) && mayBeHeader(index) && index + 1 < rows.length && hasFigures(rows[index + 1]),
  );
}

function readSheet(text: string): Sheet {
  const { rows, separator } = readRows(text);
  const header = findHeader(rows.slice(0, MAX_TITLE_LINES + 1));
  const columns = header < 0 ? PLAIN_COLUMNS : readHeader(rows[header]);
  const body = rows.slice(header + 1);
  if (body.length === 0)
    throw new FleetError("There are no ships here. Write one a line: name,type,attack,defense");
  if (body.length > MAX_ROSTER_SHIPS) {
    throw new FleetError(
      `Line ${body[MAX_ROSTER_SHIPS].line}: a roster may have at most ${MAX_ROSTER_SHIPS} ships.`,
    );
  }
  const { width, ...used } = columns;
  const unusedColumns = (rows[header]?.cells ?? []).flatMap((label, column) =>
    Object.values(used).includes(column) || !body.some(({ cells }) => cells[column])
      ? []
      : label || `column ${column + 1}`,
  );
  const ships = body.map((row) => readShip(row, columns));
  return { ships, unusedColumns, columns, separator, rows: rows.map(({ cells }) => cells) };
}

/** Reads `name,type,attack,defense` lines, as typed or as spreadsheets save them. No line is skipped unexplained. */
export function parseRoster(text: string): Ship[] {
  return inService(parseSheet(text).ships);
}

/** As `parseRoster`, with all that is needed to write the file again. */
export function parseSheet(text: string): Sheet {
  try {
    return readSheet(text);
  } catch (error) {
    const [format] = Object.entries(OTHER_FORMATS).find(([, start]) => start.test(text)) ?? [];
    if (!format) throw error;
    throw new FleetError(
      `This is ${format}, and a roster is CSV. Write one ship a line: name,type,attack,defense`,
    );
  }
}
