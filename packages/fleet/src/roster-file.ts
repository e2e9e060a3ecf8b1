import { FleetError } from "./fleet-error.ts";
import { forEachRow, type Row } from "./roster-rows.ts";
import type { Ship } from "./ship.ts";

export const MAX_ROSTER_BYTES = 32 * 1024 * 1024;
const MAX_ROSTER_SHIPS = 100_000;
const MAX_STRENGTH = 1_000_000_000;
const MAX_TITLE_LINES = 3;

/** Spreadsheets also write 31.0, 31,00 and 1E+09. But 1.000 could be one or a thousand, so it is refused. */
const WHOLE_NUMBER = /^\+?\d+([.,]00?|([.,]\d+)?e\+?\d+)?$/i;

const FIELDS = ["name", "type", "attack", "defense"] as const;
type Field = (typeof FIELDS)[number];

/** Where each field is. A header may leave out the type, whose column is then -1. */
interface Columns extends Readonly<Record<Field, number>> {
  readonly width: number;
}

const PLAIN_COLUMNS: Columns = { name: 0, type: 1, attack: 2, defense: 3, width: 4 };

function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

const hasFigures = ({ cells }: Row): boolean => cells.slice(2).some((cell) => /^[+-]?\d/.test(cell));

function labelsOf({ cells }: Row): string[] {
  return cells.map((cell) =>
    cell
      .toLowerCase()
      .replace(/^ship[ _]?/, "")
      .replace("defence", "defense"),
  );
}

function isHeader(row: Row): boolean {
  const labels = labelsOf(row);
  const known = FIELDS.filter((field) => labels.includes(field)).length;
  return known >= 3 || (known > 0 && labels.length >= 3 && !hasFigures(row));
}

function readHeader(row: Row): Columns {
  const labels = labelsOf(row);
  const missing = FIELDS.filter((field) => field !== "type" && !labels.includes(field));
  if (missing.length > 0) {
    throw new FleetError(
      `Line ${row.line}: the header has no ${missing.join(" or ")} column. A roster needs name, type, attack and defense.`,
    );
  }
  const twice = FIELDS.find((field) => labels.indexOf(field) !== labels.lastIndexOf(field));
  if (twice) throw new FleetError(`Line ${row.line}: the header has two ${twice} columns. Remove one.`);
  const [name, type, attack, defense] = FIELDS.map((field) => labels.indexOf(field));
  return { name, type, attack, defense, width: labels.length };
}

function readStrength(row: Row, columns: Columns, field: Field, least: number): number {
  const text = row.cells[columns[field]] ?? "";
  const value = WHOLE_NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (Number.isInteger(value) && value >= least && value <= MAX_STRENGTH) return value;
  const found = text === "" ? "is missing" : `is ${quote(text)}`;
  throw new FleetError(
    `Line ${row.line}: the ${field} ${found}. It must be a whole number from ${least} to ${MAX_STRENGTH}, ` +
      "in plain digits, as in: Star Courier,Shuttle,31,88",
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
  const attack = readStrength(row, columns, "attack", 0);
  const defense = readStrength(row, columns, "defense", 1);
  const name = row.cells[columns.name];
  if (/^((grand|sub) ?)?totals?:?$|^sum$/i.test(name) && !row.cells[columns.type]) {
    throw new FleetError(
      `Line ${row.line} looks like a row of totals. Remove it, or give it a type if it is a ship.`,
    );
  }
  if (!name) throw new FleetError(`Line ${row.line}: the ship has no name.`);
  return { name, type: row.cells[columns.type] ?? "", attack, defense };
}

/** Reads `name,type,attack,defense` lines, as typed or as spreadsheets save them. No line is skipped unexplained. */
export function parseRoster(text: string): Ship[] {
  const ships: Ship[] = [];
  // Lines that aren't ships are a title only if a header follows. Otherwise they are mistakes.
  const titles: Row[] = [];
  let columns: Columns | undefined;
  const readTitlesAsShips = (): void => {
    for (const title of titles.splice(0)) ships.push(readShip(title, PLAIN_COLUMNS));
  };

  forEachRow(text, (row) => {
    if (!columns && isHeader(row)) {
      columns = readHeader(row);
      titles.length = 0;
    } else if (!columns && !(hasFigures(row) && row.cells.length >= 4) && titles.length < MAX_TITLE_LINES) {
      titles.push(row);
    } else {
      readTitlesAsShips();
      columns ??= PLAIN_COLUMNS;
      if (ships.push(readShip(row, columns)) > MAX_ROSTER_SHIPS) {
        throw new FleetError(`Line ${row.line}: a roster may have at most ${MAX_ROSTER_SHIPS} ships.`);
      }
    }
  });
  readTitlesAsShips();
  if (ships.length === 0)
    throw new FleetError("There are no ships here. Write one a line: name,type,attack,defense");
  return ships;
}
