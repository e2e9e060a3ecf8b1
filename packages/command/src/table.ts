import type { Table } from "@flotilla/report/figures";
import CliTable from "cli-table3";
import { printable } from "./format.ts";

/** A longer name is cut short, so that one can't make every row as long. */
const MAX_CELL_LENGTH = 72;

const isFigure = (cell: string): boolean =>
  /^[-+±~]?[\d.,]+[a-zµ% ]*( to [-+]?[\d.,]+%?|\(#\d+\))?$|^-?$/.test(cell);

function tidy(cell: string, most: number): string {
  const marks = [...printable(cell.slice(0, 2 * most + 2))];
  return marks.length > most ? `${marks.slice(0, most - 1).join("")}…` : marks.join("");
}

/** Columns of figures are aligned right. */
export function formatTable(table: Table): string {
  return drawTable(table, MAX_CELL_LENGTH);
}

export function drawTable({ head, rows }: Table, longestCell: number): string {
  const tidyAll = (cells: readonly string[]): string[] => cells.map((cell) => tidy(cell, longestCell));
  const table = new CliTable({
    head: tidyAll(head),
    colAligns: head.map((_, column) => (rows.every((row) => isFigure(row[column])) ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) table.push(tidyAll(row));
  return table.toString();
}
