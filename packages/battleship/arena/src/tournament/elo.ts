import { type Interval, Z_95 } from "@flotilla/batch";
import { sum } from "d3-array";
import { inverse, Matrix } from "ml-matrix";
import type { PairResult } from "./pair-result.ts";

const ELO_PER_NAT = 400 / Math.LN10;
const MAX_ROUNDS = 5000;
const SETTLED = 1e-7;
/** The limit on an interval's half-width, in natural-log odds. It is about 5,000 Elo. */
const FURTHEST = 30;
const BISECTION_STEPS = 16;

export interface Rating {
  readonly elo: number;
  readonly interval: Interval;
}

interface Link {
  readonly a: number;
  readonly b: number;
  readonly games: number;
  readonly aWins: number;
  readonly effectiveGames: number;
}

/**
 * Each player is given one imaginary drawn game, shared among its opponents. That keeps an unbeaten player's
 * rating finite, and barely moves the others.
 */
function linksOf(players: number, results: readonly PairResult[]): Link[] {
  const pairsOf = new Array<number>(players).fill(0);
  for (const { pairing } of results) for (const player of pairing) pairsOf[player]++;
  return results.map(({ pairing: [a, b], games, wins, effectiveGames }) => {
    const drawn = 1 / Math.min(pairsOf[a], pairsOf[b]);
    return { a, b, games: games + drawn, aWins: wins + drawn / 2, effectiveGames };
  });
}

/**
 * Bradley-Terry strengths, by Newman's iteration. Each step is damped by a square root, or two players could
 * oscillate for ever.
 */
function fitStrengths(players: number, links: readonly Link[]): number[] {
  let strengths = new Array<number>(players).fill(1);
  for (let round = 0, change = 1; round < MAX_ROUNDS && change > SETTLED; round++) {
    const [gained, lost] = [strengths.map(() => 0), strengths.map(() => 0)];
    for (const { a, b, games, aWins } of links) {
      const aChance = strengths[a] / (strengths[a] + strengths[b]);
      gained[a] += aWins * (1 - aChance);
      lost[a] += (games - aWins) * aChance;
      gained[b] += (games - aWins) * aChance;
      lost[b] += aWins * (1 - aChance);
    }
    const factors = gained.map((gain, player) => Math.sqrt(gain / lost[player]));
    strengths = strengths.map((strength, player) => strength * factors[player]);
    change = Math.max(...factors.map((factor) => Math.abs(factor - 1)));
  }
  return strengths;
}

/**
 * Row `i` holds the likeliest change in every rating, given that player `i`'s rises by 1 relative to the
 * mean. That player's interval is found by moving the ratings in this direction.
 */
function ratingDirections(strengths: readonly number[], links: readonly Link[]): number[][] {
  const players = strengths.length;
  // Only differences between ratings are known, so the matrix is singular. Adding 1 to every entry fixes
  // their mean, and makes it invertible.
  const information = Matrix.ones(players, players);
  const add = (row: number, col: number, value: number): unknown =>
    information.set(row, col, information.get(row, col) + value);
  for (const { a, b, games } of links) {
    const weight = (games * strengths[a] * strengths[b]) / (strengths[a] + strengths[b]) ** 2;
    for (const [one, other] of [
      [a, b],
      [b, a],
    ]) {
      add(one, one, weight);
      add(one, other, -weight);
    }
  }
  return inverse(information)
    .to2DArray()
    .map((row, player) => {
      const mean = sum(row) / players;
      return row.map((value) => (value - mean) / (row[player] - mean));
    });
}

/**
 * Whether a score test rejects the fitted ratings once they are shifted by `nats` (natural-log odds) in the
 * direction `moves`.
 */
function isRejected(
  strengths: readonly number[],
  links: readonly Link[],
  moves: readonly number[],
  nats: number,
): boolean {
  const moved = strengths.map((strength, player) => strength * Math.exp(nats * moves[player]));
  let score = 0;
  let variance = 0;
  for (const { a, b, games, aWins, effectiveGames } of links) {
    const [gap, chance] = [moves[a] - moves[b], moved[a] / (moved[a] + moved[b])];
    score += gap * (aWins - games * chance);
    variance += ((gap * games) ** 2 * chance * (1 - chance)) / (effectiveGames || Number.EPSILON);
  }
  return score ** 2 > Z_95 ** 2 * variance;
}

/**
 * Elo ratings that average 0. Each interval holds the ratings that a score test can't reject. Unlike a Wald
 * interval (estimate ± error), it stays valid for an unbeaten player, or with one game for each pair.
 */
export function rate(players: number, results: readonly PairResult[]): Rating[] {
  const links = linksOf(players, results);
  const strengths = fitStrengths(players, links);
  const mean = sum(strengths, (strength) => Math.log(strength)) / players;
  return ratingDirections(strengths, links).map((moves, player) => {
    const elo = ELO_PER_NAT * (Math.log(strengths[player]) - mean);
    const end = (direction: number): number => {
      let [inside, outside] = [0, 1 / 64];
      while (outside < FURTHEST && !isRejected(strengths, links, moves, direction * outside))
        [inside, outside] = [outside, 2 * outside];
      for (let step = 0; step < BISECTION_STEPS; step++) {
        const middle = (inside + outside) / 2;
        if (isRejected(strengths, links, moves, direction * middle)) outside = middle;
        else inside = middle;
      }
      return elo + direction * ELO_PER_NAT * outside;
    };
    return { elo, interval: { low: end(-1), high: end(1) } };
  });
}

/** In a contest of two, the first player's rating if it wins this share of the games. */
export function eloOfShare(share: number): number {
  return (ELO_PER_NAT * Math.max(-FURTHEST, Math.min(FURTHEST, Math.log(share / (1 - share))))) / 2;
}
