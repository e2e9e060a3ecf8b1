/** A table, for a terminal or a page. */
export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Each row's rank, to show before its first cell. */
  readonly ranks?: readonly number[];
  /** The index of the row to highlight on a page. */
  readonly best?: number;
  /** What the columns mean, for a reader who has no manual. */
  readonly key?: string;
}

/** The ranks, from 1, of values that are already sorted. Equal values share a rank: 1, 2, 2, 4. */
export function ranksOf(values: readonly unknown[]): number[] {
  return values.map((value) => values.indexOf(value) + 1);
}

/** Adds thousands commas. `toLocaleString` would load locale data, which slows a short command by 10%. */
export function count(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Lists the first few names, and says how many more there are. */
export function someOf(names: readonly string[], most: number): string {
  const more = names.length > most ? `, and ${count(names.length - most)} more` : "";
  return names.slice(0, most).join(", ") + more;
}

export function plural(value: number, noun: string, nouns = `${noun}s`): string {
  return `${count(value)} ${value === 1 ? noun : nouns}`;
}

/** Formats a fraction as a percentage. One that would round to 0% or 100% shows as `<0.01%` or `>99.99%`. */
export function percent(share: number, decimals = 2): string {
  const rounded = (100 * share).toFixed(decimals);
  const step = 10 ** -decimals;
  if (share > 0 && Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  if (share < 1 && Number(rounded) === 100) return `>${(100 - step).toFixed(decimals)}%`;
  return `${rounded}%`;
}

export function percentRange({ low, high }: { low: number; high: number }, decimals = 2): string {
  return `${percent(low, decimals)} to ${percent(high, decimals)}`;
}

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A bar that is `width` characters long when `share` is 1. */
export function bar(share: number, width = 20): string {
  const eighths = Math.round(Math.max(0, Math.min(1, share)) * width * 8);
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

export function isBar(text: string): boolean {
  return /^[█-▏]*$/.test(text);
}

export const INTERVAL_KEY = "A 95% interval is made so that, over many runs, 95 in 100 hold the true value.";

/** Whether a table's cell is a number, a range or empty. Such a cell is aligned right, and never wrapped. */
export function isFigure(cell: string): boolean {
  return /^[-+±~]?[<>]?[\d.,]+[a-zµ% ]{0,10}( to [-+<>]?[\d.,]+%?|±[\d.]+|\(#\d+\)|(\/|of) [\d.,]+)?$|^-?$/.test(
    cell,
  );
}
