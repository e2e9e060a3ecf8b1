import { type Block, blocksOf, type Verdict, verdictOn } from "@flotilla/batch";
import type { Layout } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { type Contest, gamesPerBlock, type Plan } from "../contest.ts";
import { drawInStyle, type LayoutStyle } from "./layouts.ts";
import { addBenchTally, type BenchTally, emptyBenchTally } from "./tally.ts";

const MOST_BLOCKS_INLINE = 4;
/** A sequential test can learn nothing from a bot that has forfeited every one of this many games. */
const GAMES_TO_GIVE_UP = 100;

export interface BenchPlan extends Plan {
  readonly games: number;
  /** How many games a strategy's memory lasts. */
  readonly matchLength: number;
  /** A style to draw in, or layouts to go round in order. */
  readonly layouts: LayoutStyle | readonly Layout[];
  /** Whether each block also returns a row for each game. */
  readonly rows: boolean;
}

/** Given layouts are cut down to those of the block's own games. */
export interface BenchTask {
  readonly bench: BenchPlan;
  readonly block: Block;
}

/** Every entrant shoots at the same layouts, with no opponent. */
export class BenchContest implements Contest<BenchTask, BenchTally> {
  readonly games: number;
  readonly isSmall: boolean;
  readonly #blockSize: number;

  constructor(readonly plan: BenchPlan) {
    // This throws now, and not in a worker, if the style has no layout.
    if (typeof plan.layouts === "string") drawInStyle(plan.rules, plan.layouts, new Random("trial"));
    this.games = plan.games;
    this.#blockSize = Math.ceil(gamesPerBlock(plan.entrants) / plan.matchLength) * plan.matchLength;
    this.isSmall = plan.games <= Math.max(this.#blockSize, MOST_BLOCKS_INLINE * gamesPerBlock(plan.entrants));
  }

  *tasks(): Generator<BenchTask> {
    const { plan } = this;
    const all = plan.layouts;
    for (const block of blocksOf(plan.games, this.#blockSize)) {
      const layouts =
        typeof all === "string"
          ? all
          : Array.from(
              { length: Math.min(block.size, all.length) },
              (_, game) => all[(block.start + game) % all.length],
            );
      yield { bench: { ...plan, layouts }, block };
    }
  }

  emptyTally(): BenchTally {
    return emptyBenchTally(this.plan);
  }

  add(total: BenchTally, part: BenchTally): void {
    addBenchTally(total, part);
  }

  isSettled(total: BenchTally): boolean {
    const isHopeless =
      this.plan.margin !== undefined && total.games >= GAMES_TO_GIVE_UP && total.differences[0].trials === 0;
    return isHopeless || this.verdict(total) !== undefined;
  }

  verdict({ differences }: BenchTally): Verdict | undefined {
    return this.plan.margin === undefined ? undefined : verdictOn(differences[0], this.plan.margin);
  }
}
