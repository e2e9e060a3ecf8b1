import type { Params } from "@flotilla/ai";
import { estimateOf } from "@flotilla/batch/mean";
import type { FaultLog } from "../entrants/fault.ts";

/** The first round has at least this many games, since fewer say little about the spread. */
const FEWEST_GAMES = 30;
/** This many may play the last round. Each earlier round has half the games, and room for twice as many. */
const FINALISTS = 8;

/** One combination of values, and its games so far. Every candidate plays the same layouts in the same order. */
export interface Candidate {
  readonly params: Params;
  /** Its shots in each game, where a forfeit counts as every square. */
  readonly scores: number[];
  readonly faults: FaultLog;
}

export interface Round {
  /** How many games each candidate in it has played by its end. */
  readonly games: number;
  readonly mostCandidates: number;
}

/** Successive halving: the rounds take about the same work, however many candidates there are. */
export function roundsFor(games: number): Round[] {
  const rounds = [{ games, mostCandidates: FINALISTS }];
  while (rounds[0].games >= 2 * FEWEST_GAMES)
    rounds.unshift({ games: Math.ceil(rounds[0].games / 2), mostCandidates: 2 * rounds[0].mostCandidates });
  return rounds.with(0, { ...rounds[0], mostCandidates: Number.POSITIVE_INFINITY });
}

export const meanOf = ({ scores }: Candidate): number => estimateOf(scores).mean ?? Number.POSITIVE_INFINITY;

/**
 * The leader is the luckiest of many, and is compared again after every round. So a candidate is dropped only
 * on strong evidence.
 */
const RISK_OF_A_DROP = 0.01;

/** Those that may still be best, the leader first. */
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
