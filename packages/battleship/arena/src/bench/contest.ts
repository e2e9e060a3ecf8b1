import {
  anytimeInterval,
  type Block,
  blocksOf,
  type Interval,
  type Verdict,
  verdictOn,
} from "@flotilla/batch";
import { type Layout, RuleError, shipSquares } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { Contest, gamesPerBlock, type Plan } from "../contest.ts";
import type { EntrantSpec } from "../entrants/entrant.ts";
import { type LayoutStyle, samplerFor } from "./layouts.ts";
import { addBenchTally, type BenchTally, emptyBenchTally } from "./tally.ts";

const DEFAULT_GAMES = 1000;
const DEFAULT_GAMES_WITH_MARGIN = 1_000_000;
const MOST_BLOCKS_INLINE = 4;

export interface BenchPlan extends Plan {
  readonly games: number;
  /** How many games a strategy's memory lasts. */
  readonly matchLength: number;
  /** A style of random layout, or a list of layouts to cycle through. */
  readonly layouts: LayoutStyle | readonly Layout[];
  /** A strategy that places every fleet. If it is given, `layouts` is not used. */
  readonly hider?: EntrantSpec;
  /** Whether each block also returns a row for each game. */
  readonly rows: boolean;
}

/** A block of games. If the plan has a list of layouts, `bench.layouts` holds only this block's. */
export interface BenchTask {
  readonly bench: BenchPlan;
  readonly block: Block;
}

/** The entrants, and the hider if there is one. */
export function playersOf({
  entrants,
  hider,
}: Pick<BenchPlan, "entrants" | "hider">): readonly EntrantSpec[] {
  return hider ? [...entrants, hider] : entrants;
}

/** Fills in the defaults. */
export function benchPlan(
  plan: Plan,
  { games, matchLength = 1, layouts = "uniform", hider, rows = false }: Partial<Omit<BenchPlan, keyof Plan>>,
): BenchPlan {
  const usualGames = plan.margin === undefined ? DEFAULT_GAMES : DEFAULT_GAMES_WITH_MARGIN;
  return { ...plan, games: games ?? usualGames, matchLength, layouts, hider, rows };
}

/** Every entrant shoots at the same layouts, with no opponent. */
export class BenchContest extends Contest<BenchTask, BenchTally> {
  readonly trials: number;
  readonly isSmall: boolean;
  readonly #blockSize: number;

  constructor(readonly plan: BenchPlan) {
    super();
    if (plan.rules.turn === "salvo" && !plan.rules.salvoSize)
      throw new RuleError(
        "A salvo's size depends on the ships afloat, and a benchmark has no opponent. Give it a size.",
      );
    // Draw one layout now, so that an impossible style throws here and not later in a worker.
    if (typeof plan.layouts === "string" && !plan.hider)
      samplerFor(plan.rules, plan.layouts)(new Random("trial"));
    this.trials = plan.games;
    const usualSize = gamesPerBlock(playersOf(plan));
    this.#blockSize = Math.ceil(usualSize / plan.matchLength) * plan.matchLength;
    this.isSmall = plan.games <= Math.max(this.#blockSize, MOST_BLOCKS_INLINE * usualSize);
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

  emptySum(): BenchTally {
    return emptyBenchTally(this.plan);
  }

  add(total: BenchTally, part: BenchTally): void {
    addBenchTally(total, part);
  }

  hasFinishedGame({ shooters }: BenchTally): boolean {
    return shooters.some(({ shots }) => shots.trials > 0);
  }

  protected verdictAt(margin: number, total: BenchTally): Verdict | undefined {
    return verdictOn(this.gapSoFar(total), margin);
  }

  /**
   * A confidence interval for the first entrant's mean score minus the second's. It stays valid however early
   * the run stops.
   */
  gapSoFar({ differences }: BenchTally): Interval {
    const { rules, matchLength } = this.plan;
    const mostMisses = rules.rows * rules.cols - shipSquares(rules);
    return anytimeInterval(differences[0], { reach: mostMisses, groupSize: matchLength });
  }
}
