import { BUILT_INS } from "@flotilla/ai";
import { type Job, type RunOptions, runJob, type Verdict } from "@flotilla/batch";
import type { GameRecord, Rules } from "@flotilla/engine";
import type { EntrantSpec } from "./entrants/entrant.ts";
import type { Withdrawal } from "./entrants/withdrawn.ts";

/** A run with a `margin` gives up after this many games if all were forfeited: it can learn nothing. */
const GAMES_TO_GIVE_UP = 100;

const COST_PER_BLOCK = 1000;
const COST_OF_AN_EXTERNAL_PLAYER = 50;

/** The settings that a benchmark and a tournament share. They are plain data, and determine the result. */
export interface Plan {
  readonly rules: Rules;
  readonly seed: string;
  readonly entrants: readonly EntrantSpec[];
  /** Milliseconds that an outside bot has for a reply. */
  readonly moveTime: number;
  /** Stop once a sequential test shows that the two entrants differ, or that their gap is less than this. */
  readonly margin?: number;
  /** The numbers of the games, from 1, to keep as records. */
  readonly record?: readonly number[];
  /** Whether each block also returns every game's record. */
  readonly keepsGames?: true;
  /** Whether each block also returns a transcript of its bots' input and output. */
  readonly keepsLogs?: true;
  /** Each bot's script hash, by name. A bot that doesn't match (if edited, or on a worker) isn't started. */
  readonly scripts?: Readonly<Record<string, string | undefined>>;
  /** The withdrawn bots, by entrant index. They forfeit every game without being started. */
  readonly withdrawn?: Readonly<Record<number, Withdrawal>>;
}

export interface BlockOutput {
  readonly games: GameRecord[];
  readonly forfeits: GameRecord[];
  /** The transcripts, by entrant index. Each game's transcript follows a line that names the game. */
  readonly logs: Record<number, string>;
}

export interface Tally {
  games: number;
  readonly records: { readonly game: number; readonly record: GameRecord }[];
  /** A block's contribution to the output files. It is dropped when blocks are added up. */
  output?: BlockOutput;
}

/** The keys that every contest's result has. */
export interface RunFacts {
  readonly seed: string;
  readonly rules: Rules;
  readonly games: number;
  readonly interrupted: boolean;
  readonly timing: { readonly seconds: number; readonly threads: number };
  readonly matchLength: number;
}

/** A contest's result, with the tally that it was made from. */
export interface Played<Result, Sum extends Tally> {
  readonly result: Result;
  readonly tally: Sum;
  /** Whether any game was played to its end, and not forfeited. */
  readonly hasFinishedGame: boolean;
}

/** What a benchmark and a tournament have in common: when to stop, and the facts in every result. */
export abstract class Contest<Task, Sum extends Tally> implements Job<Task, Sum> {
  abstract readonly plan: Plan;
  abstract readonly trials: number;
  abstract readonly isSmall: boolean;
  abstract tasks(): Iterator<Task>;
  abstract emptySum(): Sum;
  abstract add(total: Sum, part: Sum): void;
  abstract hasFinishedGame(total: Sum): boolean;
  protected abstract verdictAt(margin: number, total: Sum): Verdict | undefined;

  trialsIn({ games }: Sum): number {
    return games;
  }

  isWorthKeeping(total: Sum): boolean {
    return this.hasFinishedGame(total);
  }

  /** The sequential test's verdict, if the plan has a margin and the games so far decide it. */
  verdict(total: Sum): Verdict | undefined {
    const { margin } = this.plan;
    return margin !== undefined && this.hasFinishedGame(total) ? this.verdictAt(margin, total) : undefined;
  }

  isSettled(total: Sum): boolean {
    const isHopeless =
      this.plan.margin !== undefined && total.games >= GAMES_TO_GIVE_UP && !this.hasFinishedGame(total);
    return isHopeless || this.verdict(total) !== undefined;
  }

  /** Plays the contest. `summarise` adds the result's fields that are particular to this kind of contest. */
  async play<Summary>(
    runOptions: RunOptions<Task, Sum>,
    matchLength: number,
    summarise: (total: Sum) => Summary,
  ): Promise<Played<RunFacts & Summary, Sum>> {
    const { sum: tally, interrupted, timing } = await runJob(this, runOptions);
    const { seed, rules } = this.plan;
    const result = { seed, rules, games: tally.games, interrupted, timing, matchLength, ...summarise(tally) };
    return { result, tally, hasFinishedGame: this.hasFinishedGame(tally) };
  }
}

/**
 * Lets the event loop run now and then. Built-in strategies never await, so a long match would otherwise
 * ignore Ctrl-C.
 */
export interface Pause {
  isDue(): boolean;
  /** Throws if the run has ended. */
  take(): Promise<void>;
}

/** The number of games in a block. It depends only on the entrants, so it is the same on every machine. */
export function gamesPerBlock(entrants: readonly EntrantSpec[]): number {
  const costs = entrants.map(({ strategy }) =>
    strategy ? BUILT_INS[strategy].cost : COST_OF_AN_EXTERNAL_PLAYER,
  );
  return Math.ceil(COST_PER_BLOCK / Math.max(...costs));
}
