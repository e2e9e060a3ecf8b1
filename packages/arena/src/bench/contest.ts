import {
  addMoments,
  type Block,
  blocksOf,
  type Moments,
  noMoments,
  type Verdict,
  verdictOn,
} from "@flotilla/batch";
import type { Layout } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { addFaults, type FaultKind, type FaultLog } from "../bots/fault.ts";
import { type Contest, gamesPerBlock, type Plan, type Tally } from "../contest.ts";
import { drawInStyle, type LayoutStyle } from "./layouts.ts";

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

/** One game's number, from 1, and each entrant's shots or fault. */
export type GameRow = readonly [number, ...(number | FaultKind)[]];

export interface ShooterTally {
  /** Over finished games, grouped by match. */
  readonly shots: Moments;
  /** How many games took each number of shots. */
  readonly histogram: number[];
  /** For each cell, in how many finished games it was fired at. */
  readonly heat: number[];
  worst: { game: number; shots: number } | null;
  readonly faults: FaultLog;
  /** Elapsed, over finished games. */
  milliseconds: number;
  /** CPU time, and the moves that it was measured over. */
  readonly cpu: { milliseconds: number; moves: number };
}

export interface BenchTally extends Tally {
  readonly shooters: readonly ShooterTally[];
  /** For each of `pairsOf`, the first's shots less the second's, over the games that both finished. */
  readonly differences: readonly Moments[];
  /** Games whose layout came from a search, and so wasn't uniform. */
  crowded: number;
  /** A block's own rows. A sum doesn't keep them. */
  readonly rows: GameRow[];
}

export function pairsOf(count: number): [number, number][] {
  const indexes = [...Array(count).keys()];
  return indexes.flatMap((first) =>
    indexes.slice(first + 1).map((second): [number, number] => [first, second]),
  );
}

export function emptyBenchTally({ rules, entrants }: BenchPlan): BenchTally {
  const zeros = (length: number): number[] => new Array(length).fill(0);
  const cells = rules.rows * rules.cols;
  return {
    games: 0,
    records: [],
    shooters: entrants.map(() => ({
      shots: noMoments(),
      histogram: zeros(cells + 1),
      heat: zeros(cells),
      worst: null,
      faults: {},
      milliseconds: 0,
      cpu: { milliseconds: 0, moves: 0 },
    })),
    differences: pairsOf(entrants.length).map(noMoments),
    crowded: 0,
    rows: [],
  };
}

function addShooter(total: ShooterTally, part: ShooterTally): void {
  addMoments(total.shots, part.shots);
  for (const [shots, games] of part.histogram.entries()) total.histogram[shots] += games;
  for (const [cell, games] of part.heat.entries()) total.heat[cell] += games;
  if ((part.worst?.shots ?? 0) > (total.worst?.shots ?? 0)) total.worst = part.worst;
  addFaults(total.faults, part.faults);
  total.milliseconds += part.milliseconds;
  total.cpu.milliseconds += part.cpu.milliseconds;
  total.cpu.moves += part.cpu.moves;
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
    total.games += part.games;
    total.crowded += part.crowded;
    total.records.push(...part.records);
    for (const [index, shooter] of part.shooters.entries()) addShooter(total.shooters[index], shooter);
    for (const [index, moments] of part.differences.entries()) addMoments(total.differences[index], moments);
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
