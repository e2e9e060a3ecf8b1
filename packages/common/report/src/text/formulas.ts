// A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first. It may split
// a line at another separator than ours, so a cell can also start after any separator inside our text.
const CELL_START = String.raw`((?:^|[,;\t\r\n])[ "]*)`;
/** A signed number, alone or before a word, is no formula: -1, +5%, "+1 shield". Nor is a lone sign. */
const HARMLESS = String.raw`[-+](?:\d[\d.]*%?(?:$|[,;]| \p{L})|$)`;
/**
 * Apostrophes that are already there are matched too, so that removing one always restores the original text.
 */
const FORMULA = `(?='*(?!${HARMLESS})[-+=@＝＋－＠])`;

const UNGUARDED = new RegExp(CELL_START + FORMULA, "gu");
const GUARDED = new RegExp(`${CELL_START}'${FORMULA}`, "gu");

/** Puts an apostrophe before whatever a spreadsheet could run as a formula. */
export function guardFormulas(cell: string): string {
  return cell.replace(UNGUARDED, "$1'");
}

export function unguardFormulas(cell: string): string {
  return cell.replace(GUARDED, "$1");
}
