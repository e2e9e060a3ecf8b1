import type { Params } from "@flotilla/ai";
import { estimateOf } from "@flotilla/batch/mean";
import type { FaultLog } from "../entrants/fault.ts";

/** Halving stops before a round has fewer games than this, since fewer say little about the variance. */
const FEWEST_GAMES = 30;
/** The most candidates in the last round. Each earlier round has half the games and twice the candidates. */
const FINALISTS = 8;

/** One combination of values, and its games so far. Every candidate plays the same layouts in the same order. */
export interface Candidate {
  readonly params: Params;
  /** The number of shots in each game, where a forfeit counts as firing at every square. */
  readonly scores: number[];
  readonly faults: FaultLog;
}

export interface Round {
  /** How many games each remaining candidate has played in all by the end of this round. */
  readonly games: number;
  readonly mostCandidates: number;
}

/** Successive halving: rounds take about the same work, except that the first admits every candidate. */
export function roundsFor(games: number): Round[] {
  const rounds = [{ games, mostCandidates: FINALISTS }];
  while (rounds[0].games >= 2 * FEWEST_GAMES)
    rounds.unshift({ games: Math.ceil(rounds[0].games / 2), mostCandidates: 2 * rounds[0].mostCandidates });
  return rounds.with(0, { ...rounds[0], mostCandidates: Number.POSITIVE_INFINITY });
}

export const meanOf = ({ scores }: Candidate): number => estimateOf(scores).mean ?? Number.POSITIVE_INFINITY;

/**
 * The significance level for dropping a candidate. It is strict because the leader is the luckiest of many,
 * and the comparison is repeated after every round.
 */
const RISK_OF_A_DROP = 0.01;

/** The candidates that aren't significantly worse than the leader, best first. */
export function survivorsOf(candidates: readonly Candidate[]): Candidate[] {
  const ranked = candidates.toSorted((a, b) => meanOf(a) - meanOf(b));
  return ranked.filter(({ scores }) => {
    const { interval } = estimateOf(
      scores.map((score, game) => score - ranked[0].scores[game]),
      RISK_OF_A_DROP,
    );
    return !interval || interval.low <= 0;
  });
}
