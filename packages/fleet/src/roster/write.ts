import { guardFormulas, unguardFormulas } from "@flotilla/report/text";
import { formatToHit, parseToHit } from "../dice.ts";
import type { Ship } from "../ship.ts";
import { notationOf, type Stat, statsIn, statText } from "../stats.ts";
import { isBareFace } from "./accuracy.ts";
import { columnOf, statsOf } from "./header.ts";
import { parseSheet, type RosterOptions, type Sheet } from "./read.ts";
import type { Dialect } from "./rows.ts";
import { NO_TOTALS, TotalsRow } from "./totals.ts";

type Rows = Sheet["rows"];

/** Formats rows as CSV. A cell is quoted if it holds any likely separator, not only this file's own. */
export function makeLines(rows: Rows, { separator, bom, namesSeparator }: Dialect): string {
  const quoted = (cell: string): string =>
    /[",;\t\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const preamble = (bom ? "\ufeff" : "") + (namesSeparator ? `sep=${separator}\n` : "");
  return preamble + rows.map((cells) => `${cells.map(quoted).join(separator)}\n`).join("");
}

/** Adds the `# no totals` comment if one of the ships would otherwise be refused as a row of totals. */
function markedAsShips(text: string, options?: RosterOptions): string {
  try {
    parseSheet(text, options);
  } catch (error) {
    if (error instanceof TotalsRow) return `${text}${NO_TOTALS}\n`;
  }
  return text;
}

const textCell = (text: string): string => guardFormulas(text).replace(/^(?='*(#|\/\/))/, "'");

/** A stat as a cell's text. A spreadsheet would turn 2/6 into a date, so that is written as `2- d6`. */
function statCell(ship: Ship, stat: Stat): string {
  return statText(ship, stat)
    .replace(/^0\/\d+$/, "0")
    .replace(/^(\d+)\/(\d+)$/, "$1- d$2");
}

/** The new text of a changed cell. A roll to hit that was written as a bare face, such as 7, stays a bare face. */
function rewrittenCell(old: string, before: Ship, after: Ship, stat: Stat): string {
  const [was, is] = [before, after].map((ship) => parseToHit(notationOf(ship, stat) ?? ""));
  if (!was || !is || was.form !== is.form || was.sides !== is.sides) return statCell(after, stat);
  return isBareFace(old) ? old.replace(/\d+/, formatToHit(is).split(is.form)[0]) : formatToHit(is);
}

/** A roster file that is safe in a spreadsheet, and that `parseRoster` reads back as these ships. */
export function makeRoster(ships: readonly Ship[], { bom }: Pick<Dialect, "bom"> = {}): string {
  const stats = statsIn(ships);
  const header = stats.length > 2 ? [["name", "type", ...stats]] : [];
  const rows = ships.map((ship) => [
    textCell(ship.name),
    textCell(ship.type),
    ...stats.map((stat) => statCell(ship, stat)),
  ]);
  return markedAsShips(makeLines([...header, ...rows], { separator: ",", bom }));
}

/** A sheet as CSV text. Cells that a spreadsheet would run as formulas are escaped, and the rest are kept. */
export function makeSheet({ rows, ...dialect }: Dialect & { readonly rows: Rows }): string {
  return makeLines(
    rows.map((cells) => cells.map((cell) => guardFormulas(unguardFormulas(cell)))),
    dialect,
  );
}

const padded = (cells: readonly string[], width: number): string[] =>
  Array.from({ length: width }, (_, column) => cells[column] ?? "");

/** The sheet as CSV text, with each ship's stats taken from the same index in `ships`. All else is kept. */
export function rewriteSheet(sheet: Sheet, ships: readonly Ship[], options?: RosterOptions): string {
  const { columns, header, shipRows } = sheet;
  const added = statsIn(ships).filter((stat) => columnOf(columns, stat) < 0);
  // Ships of other factions are in the file too, and need a count if that column is new.
  const otherShips = sheet.otherShipRows ?? [];
  const rows = sheet.rows.map((cells, row) =>
    otherShips.includes(row)
      ? [...padded(cells, columns.width), ...added.map((stat) => (stat === "count" ? "1" : ""))]
      : cells,
  );
  for (const [index, ship] of ships.entries()) {
    const [before, cells] = [sheet.ships[index], padded(rows[shipRows[index]], columns.width)];
    for (const stat of statsOf(columns).filter((each) => statText(ship, each) !== statText(before, each)))
      cells[columnOf(columns, stat)] = rewrittenCell(cells[columnOf(columns, stat)], before, ship, stat);
    rows[shipRows[index]] = [...cells, ...added.map((stat) => statCell(ship, stat))];
  }
  if (header >= 0) rows[header] = [...rows[header], ...added];
  else if (added.length > 0) rows.unshift(["name", "type", "attack", "defense", ...added]);
  // A workbook's decimals are written with points, and spreadsheets that read those expect commas between cells.
  const separator = sheet.isFromWorkbook ? "," : sheet.separator;
  return markedAsShips(makeSheet({ ...sheet, rows, separator }), options);
}
