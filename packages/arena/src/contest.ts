import type { GameRecord, Rules, SeatRecord } from "@flotilla/engine";
import type { Entrant } from "./contender.ts";

/** The settings that a benchmark and a tournament share. A plan is plain data, and fixes the result. */
export interface Plan {
  readonly rules: Rules;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  /** Milliseconds that an outside bot has for a reply. */
  readonly moveTime: number;
  /** Stop as soon as a sequential test tells the two entrants apart by this much, or shows that it can't. */
  readonly margin?: number;
  /** The numbers of the games, from 1, to keep as records. */
  readonly record?: readonly number[];
}

export interface Tally {
  games: number;
  readonly records: { readonly game: number; readonly record: GameRecord }[];
}

/** A run, as its coordinator sees it: fixed blocks to hand out, and a sum of what comes back. */
export interface Contest<Task, Sum extends Tally> {
  readonly plan: Plan;
  readonly games: number;
  /** Too little work to be worth starting threads for. */
  readonly isSmall: boolean;
  tasks(): Generator<Task>;
  emptyTally(): Sum;
  add(total: Sum, part: Sum): void;
  /** Whether any game was played to its end, and not forfeited. */
  hasFinishedGame(total: Sum): boolean;
  /** Whether a sequential test has no use for more games. */
  isSettled(total: Sum): boolean;
}

/** Built-in strategies never wait, so without a pause now and then a long match would shut Ctrl-C out. */
export interface Pause {
  isDue(): boolean;
  /** Throws if the run has ended. */
  take(): Promise<void>;
}

/** A sequential test can learn nothing from a bot that has forfeited every one of this many games. */
export const GAMES_TO_GIVE_UP = 100;

/** Games to a block. It depends only on who plays, so that blocks are the same on every machine. */
export function gamesPerBlock(entrants: readonly Entrant[]): number {
  const games = ({ strategy }: Entrant): number =>
    !strategy || strategy === "expert" ? 20 : strategy === "density" ? 200 : 1000;
  return Math.min(...entrants.map(games));
}

export function seatOf({ name, strategy, effort }: Entrant, memory: unknown): SeatRecord {
  return strategy ? { name, strategy, effort, memory } : { name, bot: true };
}
