import { type Interval, type Moments, proportionInterval, varianceOf, Z_95 } from "@flotilla/batch";
import { tQuantile } from "@flotilla/batch/mean";
import type { Pairing } from "./schedule.ts";

const ELO_A_NAT = 400 / Math.LN10;
const MAX_ROUNDS = 5000;
const SETTLED = 1e-7;

export interface PairResult {
  readonly pairing: Pairing;
  readonly games: number;
  /** The first player's share of the wins. */
  readonly share: number;
  readonly interval: Interval;
}

/**
 * Wilson's interval, on as many independent games as the matches are worth: all of them if the
 * matches vary no more than coins would, and as few as one a match if they vary more.
 */
export function pairResult(pairing: Pairing, lead: Moments): PairResult {
  const { groups: matches, trials: games } = lead;
  const share = games > 0 ? (1 + lead.sum / games) / 2 : 0.5;
  const coinVariance = 4 * share * (1 - share);
  const isMeasurable = matches > 1 && coinVariance > 0;
  const measured = isMeasurable ? (matches * coinVariance) / varianceOf(lead) : 0;
  const worth = isMeasurable ? Math.min(games, measured) * (Z_95 / tQuantile(matches)) ** 2 : 0;
  const effective = Math.max(matches, worth);
  return { pairing, games, share, interval: proportionInterval(share * effective, effective) };
}

/** Bradley-Terry ratings that average 0. Each pair is given one drawn game, which keeps 100% finite. */
function fitRatings(players: number, results: readonly PairResult[]): number[] {
  let strengths = new Array<number>(players).fill(1);
  for (let round = 0, change = 1; round < MAX_ROUNDS && change > SETTLED; round++) {
    // Newman's iteration, damped by a square root so that two players don't swap places for ever.
    const [gained, lost] = [strengths.map(() => 0), strengths.map(() => 0)];
    for (const {
      pairing: [a, b],
      games,
      share,
    } of results) {
      const [aWins, bWins] = [share * games + 0.5, (1 - share) * games + 0.5];
      const aChance = strengths[a] / (strengths[a] + strengths[b]);
      gained[a] += aWins * (1 - aChance);
      lost[a] += bWins * aChance;
      gained[b] += bWins * aChance;
      lost[b] += aWins * (1 - aChance);
    }
    const factors = gained.map((gain, player) => Math.sqrt(gain / lost[player]));
    strengths = strengths.map((strength, player) => strength * factors[player]);
    change = Math.max(...factors.map((factor) => Math.abs(factor - 1)));
  }
  const logs = strengths.map(Math.log);
  const mean = logs.reduce((sum, log) => sum + log, 0) / players;
  return logs.map((log) => ELO_A_NAT * (log - mean));
}

/** Each interval comes from refitting at both ends of every pair's interval, and adding the shifts as errors add. */
export function rate(players: number, results: readonly PairResult[]): { elo: number; interval: Interval }[] {
  const ratings = fitRatings(players, results);
  const refits = results.map((result, pair) =>
    [result.interval.low, result.interval.high].map((share) =>
      fitRatings(players, results.with(pair, { ...result, share })),
    ),
  );
  return ratings.map((elo, player) => {
    const reach = (extreme: (...values: number[]) => number): number =>
      Math.hypot(...refits.map(([low, high]) => extreme(low[player], high[player], elo) - elo));
    return { elo, interval: { low: elo - reach(Math.min), high: elo + reach(Math.max) } };
  });
}
