export { decodeText } from "./decode.ts";
export {
  bar,
  count,
  INTERVAL_KEY,
  isBar,
  isFigure,
  percent,
  percentRange,
  plural,
  ranksOf,
  someOf,
  type Table,
} from "./figures.ts";
export { guardFormulas, unguardFormulas } from "./formulas.ts";
export { printable, printableLines } from "./printable.ts";
export { shorten } from "./shorten.ts";
