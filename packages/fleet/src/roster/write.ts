import { guardFormulas, unguardFormulas } from "@flotilla/report/text";
import { countOf, type Ship, STATS, type Stat } from "../ship.ts";
import { parseSheet, type RosterOptions, type Sheet } from "./read.ts";
import type { Dialect } from "./rows.ts";
import { NO_TOTALS, TotalsRow } from "./totals.ts";

type Rows = Sheet["rows"];

/** Every mark that a reader might take for the separator calls for quotes, and not only the file's own. */
function makeLines(rows: Rows, { separator, bom, namesSeparator }: Dialect): string {
  const quoted = (cell: string): string =>
    /[",;\t\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const preamble = (bom ? "\ufeff" : "") + (namesSeparator ? `sep=${separator}\n` : "");
  return preamble + rows.map((cells) => `${cells.map(quoted).join(separator)}\n`).join("");
}

/** These rows are all ships. If one happens to look like a row of totals, the file says that it isn't. */
function markedAsShips(text: string, options?: RosterOptions): string {
  try {
    parseSheet(text, options);
  } catch (error) {
    if (error instanceof TotalsRow) return `${text}${NO_TOTALS}\n`;
  }
  return text;
}

const textCell = (text: string): string => guardFormulas(text).replace(/^(?='*(#|\/\/))/, "'");
const statCell = (ship: Ship, stat: Stat): string =>
  String(stat === "count" ? countOf(ship) : (ship[stat] ?? ""));

/** A roster file that is safe in a spreadsheet, and that `parseRoster` reads back as these ships. */
export function makeRoster(ships: readonly Ship[], { bom }: Pick<Dialect, "bom"> = {}): string {
  const stats = STATS.filter((stat) => ships.some((ship) => ship[stat] !== undefined));
  const header = stats.length > 2 ? [["name", "type", ...stats]] : [];
  const rows = ships.map((ship) => [
    textCell(ship.name),
    textCell(ship.type),
    ...stats.map((stat) => statCell(ship, stat)),
  ]);
  return markedAsShips(makeLines([...header, ...rows], { separator: ",", bom }));
}

/** A sheet's cells as a file. Only what a spreadsheet would run as a formula is changed. */
export function makeSheet({ rows, ...dialect }: Dialect & { readonly rows: Rows }): string {
  return makeLines(
    rows.map((cells) => cells.map((cell) => guardFormulas(unguardFormulas(cell)))),
    dialect,
  );
}

/** The sheet with the stats of these ships, one for each of its own. All else in it is kept. */
export function rewriteSheet(sheet: Sheet, ships: readonly Ship[], options?: RosterOptions): string {
  const { columns, header, shipRows } = sheet;
  const added = STATS.filter((stat) => columns[stat] < 0 && ships.some((ship) => ship[stat] !== undefined));
  const rows = [...sheet.rows];
  for (const [index, ship] of ships.entries()) {
    const cells = Array.from({ length: columns.width }, (_, column) => rows[shipRows[index]][column] ?? "");
    for (const stat of STATS)
      if (columns[stat] >= 0 && ship[stat] !== sheet.ships[index][stat])
        cells[columns[stat]] = statCell(ship, stat);
    rows[shipRows[index]] = [...cells, ...added.map((stat) => statCell(ship, stat))];
  }
  if (header >= 0) rows[header] = [...rows[header], ...added];
  else if (added.length > 0) rows.unshift(["name", "type", "attack", "defense", ...added]);
  return markedAsShips(makeSheet({ ...sheet, rows }), options);
}
