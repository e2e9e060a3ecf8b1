import { isFigure, printable, shorten, type Table } from "@flotilla/report/text";
import CliTable from "cli-table3";

/** A longer cell is shortened, so that one long name can't widen the whole table. */
const MAX_CELL_LENGTH = 72;

/** Draws a table for a terminal. Columns of numbers are aligned right. */
export function formatTable(table: Table): string {
  return drawTable(table, MAX_CELL_LENGTH);
}

export function drawTable({ head, rows, ranks }: Table, longestCell: number): string {
  if (ranks)
    return drawTable(
      { head: ["#", ...head], rows: rows.map((row, at) => [`${ranks[at]}`, ...row]) },
      longestCell,
    );
  const tidyAll = (cells: readonly string[]): string[] => shorten(cells.map(printable), longestCell);
  const columns = head.map((_, column) => tidyAll(rows.map((row) => row[column])));
  const table = new CliTable({
    head: tidyAll(head),
    colAligns: head.map((_, column) => (rows.every((row) => isFigure(row[column])) ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows.keys()) table.push(columns.map((cells) => cells[row]));
  return table.toString();
}
