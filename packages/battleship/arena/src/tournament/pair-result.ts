import { type Interval, type Moments, proportionInterval, varianceOf } from "@flotilla/batch";
import { riskOfEach, tQuantile, zQuantile } from "@flotilla/batch/mean";
import type { Pairing } from "./schedule.ts";

export interface PairResult {
  readonly pairing: Pairing;
  /** The games that had a winner. */
  readonly games: number;
  /** The first player's wins. */
  readonly wins: number;
  /** The effective sample size: how many independent games would give as much information as these matches. */
  readonly effectiveGames: number;
  /** Wilson's interval for the first player's share of the wins. */
  readonly interval: Interval;
}

/**
 * Sums up a pair's matches. Games within a match may be correlated, so each match counts as anything from one
 * game to all of its games, depending on how much the matches' results vary.
 */
export function pairResult(pairing: Pairing, lead: Moments, risk = riskOfEach(1)): PairResult {
  const { groups: matches, trials: games } = lead;
  const wins = (games + lead.sum) / 2;
  const share = games > 0 ? wins / games : 0.5;
  const coinVariance = 4 * share * (1 - share);
  const isMeasurable = matches > 1 && coinVariance > 0;
  const measured = isMeasurable
    ? Math.min(games, (matches * coinVariance) / varianceOf(lead)) *
      (zQuantile(risk) / tQuantile(matches, risk)) ** 2
    : 0;
  const effectiveGames = Math.max(matches, measured);
  return {
    pairing,
    games,
    wins,
    effectiveGames,
    interval: proportionInterval(share * effectiveGames, effectiveGames, zQuantile(risk)),
  };
}
