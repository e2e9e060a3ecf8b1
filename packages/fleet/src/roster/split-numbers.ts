import { FleetError } from "../fleet-error.ts";
import { type Columns, columnOf, statsOf } from "./header.ts";
import type { Row } from "./rows.ts";

const LABEL_FOR_WORDS = /^$|note|comment|remark|descr|special|abilit|text/i;

/**
 * In a comma-separated file, an unquoted `1,200` becomes two cells and shifts the rest of its row right. If
 * the header has a spare column after the stats, the row still looks valid. So this throws if a row could be
 * read both ways, unless the other rows show that the spare column really holds numbers.
 */
export function refuseSplitNumbers(header: Row, body: readonly Row[], columns: Columns): void {
  const figures = statsOf(columns).map((stat) => columnOf(columns, stat));
  // A cost may be left out, so its column can be the spare one.
  const spare = 1 + Math.max(...figures.filter((column) => column !== columns.cost));
  const isFigure = (cell = ""): boolean => /^[+-]?\d[\d.]*$/.test(cell);
  const splitIn = ({ cells }: Row): number | undefined =>
    figures.find((column) => /^[1-9]\d{0,2},\d{3}$/.test(`${cells[column]},${cells[column + 1]}`));

  const spilled = body.filter(({ cells }) => isFigure(cells[spare]));
  const holdsFigures =
    spilled.some((row) => splitIn(row) === undefined) ||
    (!LABEL_FOR_WORDS.test(header.cells[spare] ?? "") &&
      (spare === columns.cost || spilled.length === body.length));
  for (const row of spilled) {
    const column = splitIn(row);
    if (column === undefined || (holdsFigures && row.width <= header.width)) continue;
    const [thousands, rest] = row.cells.slice(column);
    throw new FleetError(
      `Line ${row.line}: ${thousands},${rest} could be one number or two cells. ` +
        `Write ${thousands}${rest} for one, or ${thousands}.0,${rest} for two.`,
    );
  }
}
