import type { Params, StrategyName, StrategyOptions } from "@flotilla/ai";
import type { AsyncPlayer, Rules, SeatRecord } from "@flotilla/engine";
import * as v from "valibot";
import { sha256 } from "#sha256";

/**
 * An entrant as plain data. Without a `strategy` it is an external player (a bot or a user's own strategy),
 * whose code each machine supplies for itself.
 */
export interface EntrantSpec extends StrategyOptions {
  readonly name: string;
  readonly strategy?: StrategyName;
  readonly params?: Params;
}

/** Whoever takes part in a contest: a built-in strategy, a user's own, or a program. */
export interface Entrant {
  /** Starts a match against a new opponent, so anything learned is forgotten. */
  startMatch(): void;
  /** `label` identifies the game within the run. Unlike `seed`, it holds nothing secret. */
  startGame(rules: Rules, seed: string, label: string, params?: Params): AsyncPlayer;
  /** The CPU time used so far. A fault resets it. It is NaN where the system can't report it. */
  cpuMs(): number;
  /** A bot's input and output since the last call, if the plan keeps logs. */
  takeTranscript?(): Promise<string | undefined>;
  /** What a built-in strategy has learned in this match so far. */
  readonly memory?: unknown;
}

/** A one-way hash, so that an entrant can't work out the seed of the layout that it is shooting at. */
export function entrantSeed(seed: string): string {
  return sha256(seed, "hex").slice(0, 24);
}

export function seatOf(spec: EntrantSpec, { memory }: Entrant): SeatRecord {
  return spec.strategy ? { ...spec, memory } : { name: spec.name, bot: true };
}

/** Returns `wanted`, with a suffix such as `#2` if an entrant already has that name. */
export function unusedName(wanted: string, entrants: readonly EntrantSpec[]): string {
  let name = wanted;
  for (let copy = 2; entrants.some((other) => other.name === name); copy++) name = `${wanted}#${copy}`;
  return name;
}

/** One value of a bot's `params`. */
export const paramSchema = v.union([v.number(), v.string(), v.boolean()]);
