import { count, plural, type Table } from "@flotilla/report/text";
import type { RunFacts } from "../contest.ts";
import type { FaultLog } from "../entrants/fault.ts";
import type { SequentialResult } from "../sequential-result.ts";

/** A contest's result in words and tables, from which both the terminal and the page are drawn. */
export interface ContestReport {
  readonly settings: Readonly<Record<string, string>>;
  readonly conclusion: string;
  /** Anything that went wrong, or that makes the result incomplete. */
  readonly warnings: readonly string[];
  readonly table: Table;
  readonly findings: readonly string[];
  readonly faults: readonly string[];
  /** Like `faults`, but without text that a bot wrote, which may hold a secret. For pages that are shared. */
  readonly faultCounts: readonly string[];
}

export interface Entry {
  readonly name: string;
  readonly faults: number;
  readonly faultsByKind: FaultLog;
  readonly withdrawn?: string;
}

export const FAULT_KEY = "(!) marks a strategy that forfeited games.";

/** Returns the name, followed by "(!)" if that strategy had any faults. */
export function flagged(entries: readonly Entry[], name: string): string {
  return entries.some((entry) => entry.name === name && entry.faults > 0) ? `${name} (!)` : name;
}

export function interruptionLines({ interrupted, games }: RunFacts): string[] {
  return interrupted ? [`Interrupted after ${count(games)} games.`] : [];
}

export function sequentialLines(
  result: SequentialResult | undefined,
  margin: string,
  entries: readonly Entry[],
): string[] {
  if (!result) return [];
  if (result.better) return [`Sequential test: ${flagged(entries, result.better)} is better.`];
  return [
    `Sequential test: ${result.verdict === "equivalent" ? `the two are closer than ${margin}` : "no verdict was reached, so play more games"}.`,
  ];
}

export function faultLines(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ name, faultsByKind, withdrawn }) =>
    Object.entries(faultsByKind).flatMap(([kind, first]) => [
      withdrawn
        ? `(!) ${name} was withdrawn, and forfeited ${plural(first.count, "game")}: ${kind}. For example: ${first.message}`
        : `(!) ${name} forfeited ${plural(first.count, "game")}: ${kind}. First in game ${first.game}: ${first.message}`,
      ...first.stderr.map((line) => `    stderr: ${line}`),
    ]),
  );
}

export function faultCounts(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ name, faultsByKind, withdrawn }) =>
    Object.entries(faultsByKind).map(
      ([kind, { count: games }]) =>
        `(!) ${name} ${withdrawn ? "was withdrawn, and " : ""}forfeited ${plural(games, "game")}: ${kind}.`,
    ),
  );
}
