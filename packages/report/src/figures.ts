/** The same shape serves a terminal and a page. */
export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Grouped by hand: `toLocaleString` loads locale data, which costs a short command a tenth of its time. */
export function count(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(value: number, noun: string, nouns = `${noun}s`): string {
  return `${count(value)} ${value === 1 ? noun : nouns}`;
}

export function percent(share: number, decimals = 2): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function percentRange({ low, high }: { low: number; high: number }, decimals = 2): string {
  return `${percent(low, decimals)} to ${percent(high, decimals)}`;
}
