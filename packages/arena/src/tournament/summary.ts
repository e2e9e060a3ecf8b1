import type { Interval } from "@flotilla/batch";
import { countFaults, type FaultLog } from "../bots/fault.ts";
import { type SequentialResult, sequentialResult } from "../sequential-result.ts";
import type { TournamentContest, TournamentTally } from "./contest.ts";
import { pairResult, rate } from "./elo.ts";
import { roundRobin } from "./schedule.ts";

export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly faults: number;
  readonly faultsByKind: FaultLog;
  readonly elo: number;
  readonly eloInterval: Interval;
}

export interface TournamentSummary {
  /** Best first. */
  readonly standings: readonly Standing[];
  /** `wins` and `interval` are the first player's. */
  readonly pairs: readonly {
    first: string;
    second: string;
    games: number;
    wins: number;
    interval: Interval;
  }[];
  readonly sequential?: SequentialResult;
}

export function summariseTournament(contest: TournamentContest, tally: TournamentTally): TournamentSummary {
  const { entrants, margin } = contest.plan;
  const names = entrants.map(({ name }) => name);
  const results = roundRobin(names.length).map((pairing, pair) => pairResult(pairing, tally.leads[pair]));
  const pairs = results.map(({ pairing, games, share, interval }) => ({
    first: names[pairing[0]],
    second: names[pairing[1]],
    games,
    wins: Math.round(share * games),
    interval,
  }));
  const standings = rate(names.length, results).map(({ elo, interval }, index): Standing => {
    const name = names[index];
    const own = pairs.filter(({ first, second }) => first === name || second === name);
    return {
      name,
      games: own.reduce((sum, { games }) => sum + games, 0),
      wins: own.reduce((sum, { first, games, wins }) => sum + (first === name ? wins : games - wins), 0),
      faults: countFaults(tally.faults[index]),
      faultsByKind: tally.faults[index],
      elo,
      eloInterval: interval,
    };
  });
  return {
    standings: standings.sort((a, b) => b.elo - a.elo),
    pairs,
    sequential:
      margin === undefined
        ? undefined
        : sequentialResult(margin, contest.verdict(tally), { above: names[0], below: names[1] }),
  };
}
