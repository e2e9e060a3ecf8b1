import { type IndexedPlacement, placementsOf, type Rules, type ShipShape } from "@flotilla/engine";
import { sum } from "d3-array";
import type { PastGame } from "./memory.ts";

/** Each game counts this much less than the one after it, so that an opponent who adapts is followed. */
const DECAY = 0.9;
/** A ship on the edge survives longer than the time of its first hit suggests, so it gets up to this bonus. */
const RIM_BONUS = 0.4;
/** Placements must differ by more than this many times their noise before the differences are believed. */
const LEAST_SIGNAL_TO_NOISE = 2;

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** For each cell, when it was fired at, as a share of the board. An untried cell is put midway through the rest. */
export function firingTimes({ rows, cols }: Rules, { incoming }: PastGame): number[] {
  const cells = rows * cols;
  const times = new Array<number>(cells).fill((1 + incoming.length / cells) / 2);
  for (const [turn, cell] of incoming.entries()) times[cell] = turn / cells;
  return times;
}

/**
 * A placement's first-hit time, averaged with more weight on recent games, and the variance of that average.
 */
function observe(
  { cells }: IndexedPlacement,
  games: readonly (readonly number[])[],
): { time: number; noise: number } {
  let [weight, squaredWeight, total, sumOfSquares] = [0, 0, 0, 0];
  for (const times of games) {
    let first = 1;
    for (let step = 0; step < cells.length; step++) first = Math.min(first, times[cells[step]]);
    weight = DECAY * weight + 1;
    squaredWeight = DECAY * DECAY * squaredWeight + 1;
    total = DECAY * total + first;
    sumOfSquares = DECAY * sumOfSquares + first * first;
  }
  if (games.length < 2) return { time: total, noise: 1 };
  const time = total / weight;
  return { time, noise: (sumOfSquares / weight - time * time) / ((weight * weight) / squaredWeight - 1) };
}

/**
 * For each placement of this shape, how late the opponent is likely to first hit it. One placement's record
 * is noisy, so it is averaged with those of the placements that are equally near the edge. The noisier the
 * opponent's search, the more weight that average gets.
 */
export function lateness(rules: Rules, shape: ShipShape, games: readonly (readonly number[])[]): number[] {
  const placements = placementsOf(rules, shape);
  const fullHalo = Math.max(...placements.map(({ halo }) => halo.length));
  const records = placements.map((placement) => observe(placement, games));
  const late = placements.map(() => 0);
  for (const haloSize of new Set(placements.map(({ halo }) => halo.length))) {
    const alike = placements.filter(({ halo }) => halo.length === haloSize).map(({ index }) => index);
    const usual = mean(alike.map((placement) => records[placement].time));
    const spread = mean(alike.map((placement) => (records[placement].time - usual) ** 2));
    const signal = Math.max(
      0,
      1 -
        (LEAST_SIGNAL_TO_NOISE * mean(alike.map((placement) => records[placement].noise))) / (spread + 1e-9),
    );
    const bonus = RIM_BONUS * (1 - haloSize / fullHalo);
    for (const placement of alike)
      late[placement] = usual + signal * (records[placement].time - usual) + bonus;
  }
  return late;
}
