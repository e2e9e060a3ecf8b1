import { addMoments, type Moments, noMoments } from "@flotilla/batch";
import type { Rules } from "@flotilla/engine";
import { range } from "d3-array";
import type { Plan, Tally } from "../contest.ts";
import { addFaults, type FaultKind, type FaultLog } from "../entrants/fault.ts";

/** A game's number (from 1), and then each entrant's number of shots or kind of fault. */
type GameRow = readonly [number, ...(number | FaultKind)[]];

export interface ShooterTally {
  /** The number of shots in each finished game, grouped by match. */
  readonly shots: Moments;
  /** Like `shots`, but over all games. A forfeit counts as `forfeitScore` shots. */
  readonly scores: Moments;
  /** How many games took each number of shots. */
  readonly histogram: number[];
  /** For each cell, in how many finished games it was fired at. */
  readonly heat: number[];
  worst: { game: number; shots: number } | null;
  readonly faults: FaultLog;
  /** Wall-clock time, over finished games. */
  milliseconds: number;
  /** CPU time, and the moves that it was measured over. */
  readonly cpu: { milliseconds: number; moves: number };
}

export interface BenchTally extends Tally {
  readonly shooters: readonly ShooterTally[];
  /** For each pair, in the order of `pairsOf`: the first entrant's scores minus the second's. */
  readonly differences: readonly Moments[];
  /** Only a single block's tally has rows. They are dropped when blocks are added up. */
  readonly rows: GameRow[];
}

/** A forfeit counts as firing at every square, so giving a game up is never better than finishing it. */
export function forfeitScore({ rows, cols }: Rules): number {
  return rows * cols;
}

export function pairsOf(count: number): [number, number][] {
  const indexes = range(count);
  return indexes.flatMap((first) =>
    indexes.slice(first + 1).map((second): [number, number] => [first, second]),
  );
}

export function emptyBenchTally({ rules, entrants }: Plan): BenchTally {
  const zeros = (length: number): number[] => new Array(length).fill(0);
  const cells = rules.rows * rules.cols;
  return {
    games: 0,
    records: [],
    shooters: entrants.map(() => ({
      shots: noMoments(),
      scores: noMoments(),
      histogram: zeros(cells + 1),
      heat: zeros(cells),
      worst: null,
      faults: {},
      milliseconds: 0,
      cpu: { milliseconds: 0, moves: 0 },
    })),
    differences: pairsOf(entrants.length).map(noMoments),
    rows: [],
  };
}

function addShooter(total: ShooterTally, part: ShooterTally): void {
  addMoments(total.shots, part.shots);
  addMoments(total.scores, part.scores);
  for (const [shots, games] of part.histogram.entries()) total.histogram[shots] += games;
  for (const [cell, games] of part.heat.entries()) total.heat[cell] += games;
  if ((part.worst?.shots ?? 0) > (total.worst?.shots ?? 0)) total.worst = part.worst;
  addFaults(total.faults, part.faults);
  total.milliseconds += part.milliseconds;
  total.cpu.milliseconds += part.cpu.milliseconds;
  total.cpu.moves += part.cpu.moves;
}

export function addBenchTally(total: BenchTally, part: BenchTally): void {
  total.games += part.games;
  total.records.push(...part.records);
  for (const [index, shooter] of part.shooters.entries()) addShooter(total.shooters[index], shooter);
  for (const [index, moments] of part.differences.entries()) addMoments(total.differences[index], moments);
}
