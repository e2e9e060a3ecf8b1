// A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first. It may split lines
// at a different separator from the file's, so a cell can also start after any separator in the text.
const CELL_START = String.raw`((?:^|[,;\t\r\n])[ "]*)`;
/** Matches what is not a formula: a lone sign, or a signed number such as -1, +5% or "+1 shield". */
const HARMLESS = String.raw`[-+](?:\d[\d.]*%?(?:$|[,;]| \p{L})|$)`;
/** A formula that already has apostrophes gets one more, so that removing one always restores the text. */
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
