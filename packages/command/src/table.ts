import type { Table } from "@flotilla/report/figures";
import CliTable from "cli-table3";
import { printable } from "./format.ts";

/** A longer name is cut short, so that one can't make every row as long. */
const MAX_CELL_LENGTH = 72;

const isFigure = (cell: string): boolean =>
  /^[-+±~]?[\d.,]+[a-zµ% ]*( to [-+]?[\d.,]+%?|\(#\d+\))?$|^-?$/.test(cell);

function tidy(cell: string): string {
  const marks = [...printable(cell.slice(0, 2 * MAX_CELL_LENGTH + 2))];
  return marks.length > MAX_CELL_LENGTH ? `${marks.slice(0, MAX_CELL_LENGTH - 1).join("")}…` : marks.join("");
}

/** Columns of figures are aligned right. */
export function formatTable({ head, rows }: Table): string {
  const table = new CliTable({
    head: head.map(tidy),
    colAligns: head.map((_, column) => (rows.every((row) => isFigure(row[column])) ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) table.push(row.map(tidy));
  return table.toString();
}
