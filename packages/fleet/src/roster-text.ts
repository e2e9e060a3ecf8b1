import type { Ship } from "./ship.ts";

/** A spreadsheet runs text that starts so, unless an apostrophe comes first. Counting those in keeps the guard reversible. */
const LIKE_A_FORMULA = /^'*[-+=@＝＋－＠]/;

/** Undoes the guard that `makeRoster` puts on a name or a type. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Every mark that a reader might take for the separator calls for quotes, and not only the comma. */
function cellOf(text: string): string {
  const guarded = LIKE_A_FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** A roster file that is safe in a spreadsheet, and that `parseRoster` reads back as these ships. */
export function makeRoster(ships: readonly Ship[], { bom = false }: { readonly bom?: boolean } = {}): string {
  const lines = ships.map(
    ({ name, type, attack, defense }) => `${cellOf(name)},${cellOf(type)},${attack},${defense}\n`,
  );
  return (bom ? "\ufeff" : "") + lines.join("");
}
