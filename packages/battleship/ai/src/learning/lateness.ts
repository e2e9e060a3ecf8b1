import { type IndexedPlacement, placementsOf, type Rules, type ShipShape } from "@flotilla/engine";
import { sum } from "d3-array";
import type { PastGame } from "./memory.ts";

/** Each game weighs this times as much as the next, so that the estimate tracks an opponent who adapts. */
const DECAY = 0.9;
/** A ship on the edge survives longer than its first hit's time suggests, so it gets up to this bonus. */
const RIM_BONUS = 0.4;
/** Differences between placements count only if their variance is over this many times the noise's. */
const LEAST_SIGNAL_TO_NOISE = 2;

const mean = (values: readonly number[]): number => sum(values) / values.length;

/**
 * For each cell, how many shots the opponent fired before it, as a share of the board's squares. An untried
 * cell gets the time midway between the last shot and 1.
 */
export function firingTimes({ rows, cols }: Rules, { incoming }: PastGame): number[] {
  const cells = rows * cols;
  const times = new Array<number>(cells).fill((1 + incoming.length / cells) / 2);
  for (const [turn, cell] of incoming.entries()) times[cell] = turn / cells;
  return times;
}

/** The mean time of a placement's first hit, weighted towards recent games, and the variance of that mean. */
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
 * For each placement of this shape, how late the opponent is likely to first hit it. One placement's estimate
 * is noisy, so it is shrunk towards the mean of the placements that are equally near the edge. The noisier
 * the opponent's search, the more weight that mean gets.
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
