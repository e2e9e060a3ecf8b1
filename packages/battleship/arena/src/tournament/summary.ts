import { type Interval, type Moments, noMoments, type RunOptions } from "@flotilla/batch";
import { riskOfEach } from "@flotilla/batch/mean";
import { sum } from "d3-array";
import type { Played, RunFacts } from "../contest.ts";
import { countFaults, type FaultLog } from "../entrants/fault.ts";
import { withdrawnField } from "../entrants/withdrawn.ts";
import { type SequentialResult, sequentialResult } from "../sequential-result.ts";
import {
  TournamentContest,
  type TournamentPlan,
  type TournamentTally,
  type TournamentTask,
} from "./contest.ts";
import { eloOfShare, type Rating, rate } from "./elo.ts";
import { type PairResult, pairResult } from "./pair-result.ts";
import { rateThoseLeft } from "./rate-those-left.ts";

import type { Pairing } from "./schedule.ts";

export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly faults: number;
  readonly faultsByKind: FaultLog;
  readonly elo: number;
  readonly eloInterval: Interval;
  /** Why the bot was withdrawn, if it failed its trial game or forfeited too many games in a row. */
  readonly withdrawn?: string;
}

export interface TournamentResult extends RunFacts {
  /** Best first, with withdrawn bots last. */
  readonly standings: readonly Standing[];
  /** `wins`, `losses` and `interval` are the first player's. */
  readonly pairs: readonly {
    first: string;
    second: string;
    games: number;
    wins: number;
    losses: number;
    interval: Interval;
    /** Who wins more, or null if the gap could be noise. With 95% confidence, every verdict is right. */
    better: string | null;
  }[];
  readonly sequential?: SequentialResult;
}

/** Rates the two entrants of a run with a margin. Such a run can stop early, so it needs wider intervals. */
function rateSequentialRun(
  contest: TournamentContest,
  tally: TournamentTally,
  result: PairResult,
): [PairResult[], Rating[]] {
  const lead = contest.leadSoFar(tally);
  const interval = { low: (1 + lead.low) / 2, high: (1 + lead.high) / 2 };
  const [low, high] = [eloOfShare(interval.low), eloOfShare(interval.high)];
  const [{ elo }] = rate(2, [result]);
  return [
    [{ ...result, interval }],
    [
      { elo, interval: { low, high } },
      { elo: -elo, interval: { low: -high, high: -low } },
    ],
  ];
}

function summarise(
  contest: TournamentContest,
  tally: TournamentTally,
): Omit<TournamentResult, keyof RunFacts> {
  const { entrants, margin } = contest.plan;
  const withdrawn = { ...contest.plan.withdrawn, ...tally.withdrawn };
  const names = entrants.map(({ name }) => name);
  // A bot that is withdrawn partway forfeits its earlier games too. Otherwise opponents who met it later
  // would gain free wins that earlier opponents didn't.
  const leadOf = (pairing: Pairing, lead: Moments): Moments => {
    const [isFirstOut, isSecondOut] = pairing.map((entrant) => entrant in withdrawn);
    if (!pairing.some((entrant) => tally.withdrawn?.[entrant])) return lead;
    return isFirstOut && isSecondOut
      ? noMoments()
      : { ...lead, sum: isFirstOut ? -lead.trials : lead.trials };
  };
  const played = contest.pairings.map((pairing, pair) =>
    pairResult(pairing, leadOf(pairing, tally.leads[pair])),
  );
  const [results, ratings] =
    margin === undefined
      ? [
          played,
          rateThoseLeft(
            names.map((_, index) => index in withdrawn),
            played,
          ),
        ]
      : rateSequentialRun(contest, tally, played[0]);
  const betterOf = ({ pairing, interval }: PairResult, pair: number): string | null => {
    const { low, high } =
      margin === undefined
        ? pairResult(pairing, leadOf(pairing, tally.leads[pair]), riskOfEach(results.length)).interval
        : interval;
    return low > 0.5 ? names[pairing[0]] : high < 0.5 ? names[pairing[1]] : null;
  };
  const pairs = results.map(({ pairing, games, wins, interval }, pair) => ({
    first: names[pairing[0]],
    second: names[pairing[1]],
    games: tally.leads[pair].trials + tally.voids[pair],
    wins,
    losses: games - wins,
    interval,
    better: betterOf(results[pair], pair),
  }));
  const standings = ratings.map(({ elo, interval }, index): Standing => {
    const name = names[index];
    const own = pairs.filter(({ first, second }) => first === name || second === name);
    const games = sum(own, (pair) => pair.games);
    return {
      name,
      games,
      wins: sum(own, ({ first, wins, losses }) => (first === name ? wins : losses)),
      faults: tally.withdrawn?.[index] ? games : countFaults(tally.faults[index]),
      faultsByKind: tally.faults[index],
      elo,
      eloInterval: interval,
      ...withdrawnField(withdrawn[index]),
    };
  });
  return {
    standings: standings.sort((a, b) => Number("withdrawn" in a) - Number("withdrawn" in b) || b.elo - a.elo),
    pairs,
    ...(margin !== undefined && {
      sequential: sequentialResult(margin, contest.verdict(tally), { above: names[0], below: names[1] }),
    }),
  };
}

export async function runTournament(
  plan: TournamentPlan,
  runOptions: RunOptions<TournamentTask, TournamentTally>,
): Promise<Played<TournamentResult, TournamentTally>> {
  const contest = new TournamentContest(plan);
  return contest.play(runOptions, plan.games, (tally) => summarise(contest, tally));
}
