import { FleetError } from "./fleet-error.ts";
import { countOf, type Ship, STATS, type Stat } from "./ship.ts";

/** Where each field is, or -1 if the file leaves it out. */
export type Columns = Readonly<Record<"name" | "type" | Stat | "width", number>>;

/** A roster file as it was read. */
export interface Sheet {
  /** One for each of the last rows, even where the count is 0. */
  readonly ships: readonly Ship[];
  /** The labels of the columns that hold something, and play no part in a battle. */
  readonly unusedColumns: readonly string[];
  readonly columns: Columns;
  readonly separator: string;
  readonly rows: readonly (readonly string[])[];
}

interface Saving {
  readonly bom?: boolean;
}

/** A spreadsheet runs text that starts so, unless an apostrophe comes first. Counting those in keeps the guard reversible. */
const LIKE_A_FORMULA = /^'*[-+=@＝＋－＠]/;

/** Undoes the guard that `makeRoster` puts on a name or a type. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Every mark that a reader might take for the separator calls for quotes, and not only the comma. */
function makeLines(rows: Sheet["rows"], separator: string, { bom = false }: Saving): string {
  const quoted = (cell: string): string =>
    /[",;\t\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return (bom ? "\ufeff" : "") + rows.map((cells) => `${cells.map(quoted).join(separator)}\n`).join("");
}

const guarded = (text: string): string => (LIKE_A_FORMULA.test(text) ? `'${text}` : text);
function cellOf(ship: Ship, stat: Stat): string {
  const value = stat === "count" ? countOf(ship) : ship[stat];
  if (value === undefined)
    throw new FleetError(`${ship.name} has no cost, while other ships have. Give every ship one, or none.`);
  return String(value);
}

/** A roster file that is safe in a spreadsheet, and that `parseRoster` reads back as these ships. */
export function makeRoster(ships: readonly Ship[], saving: Saving = {}): string {
  const stats = STATS.filter((stat) => ships.some((ship) => ship[stat] !== undefined));
  const header = stats.length > 2 ? [["name", "type", ...stats]] : [];
  const rows = ships.map((ship) => [
    guarded(ship.name),
    guarded(ship.type),
    ...stats.map((stat) => cellOf(ship, stat)),
  ]);
  return makeLines([...header, ...rows], ",", saving);
}

/** A sheet's cells as a file. What a spreadsheet would run as a formula is guarded, and signed numbers stay numbers. */
export function makeSheet(
  { rows, separator }: Pick<Sheet, "rows" | "separator">,
  saving: Saving = {},
): string {
  const kept = (cell: string): string => (/^[-+][\d.,]+%?$/.test(cell) ? cell : guarded(unguarded(cell)));
  return makeLines(
    rows.map((cells) => cells.map(kept)),
    separator,
    saving,
  );
}

/** The sheet with the stats of these ships, one for each of its own, and with its title, separator and other columns kept. */
export function rewriteSheet(
  { rows, columns, separator }: Sheet,
  ships: readonly Ship[],
  saving: Saving = {},
): string {
  const firstShip = rows.length - ships.length;
  const added = STATS.filter((stat) => columns[stat] < 0 && ships.some((ship) => ship[stat] !== undefined));
  if (firstShip === 0 && added.length > 0) return makeRoster(ships, saving);
  const rewritten = rows.map((cells, index) => {
    if (index < firstShip - 1) return cells;
    const row = Array.from({ length: columns.width }, (_, column) => cells[column] ?? "");
    if (index < firstShip) return [...row, ...added];
    const ship = ships[index - firstShip];
    for (const stat of STATS) if (columns[stat] >= 0) row[columns[stat]] = cellOf(ship, stat);
    return [...row, ...added.map((stat) => cellOf(ship, stat))];
  });
  return makeSheet({ rows: rewritten, separator }, saving);
}
