import { type Interval, type Moments, proportionInterval, varianceOf } from "@flotilla/batch";
import { riskOfEach, tQuantile, zQuantile } from "@flotilla/batch/mean";
import type { Pairing } from "./schedule.ts";

export interface PairResult {
  readonly pairing: Pairing;
  /** The games that had a winner. */
  readonly games: number;
  /** The first player's wins. */
  readonly wins: number;
  /** How many independent games the matches are worth. */
  readonly worth: number;
  /** Wilson's interval for the first player's share of the wins. */
  readonly interval: Interval;
}

/**
 * The effective sample size. Games in a match may be correlated, so a match counts as between one game and
 * all its games, by how much the matches' results vary.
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
  const worth = Math.max(matches, measured);
  return { pairing, games, wins, worth, interval: proportionInterval(share * worth, worth, zQuantile(risk)) };
}
