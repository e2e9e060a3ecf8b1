import {
  addMoments,
  anytimeInterval,
  type Interval,
  type Job,
  type Moments,
  noMoments,
  type Verdict,
  verdictOn,
} from "@flotilla/batch";
import { GAMES_TO_GIVE_UP, gamesPerBlock, type Plan, type Tally } from "../contest.ts";
import { addFaults, countFaults, type FaultLog } from "../entrants/fault.ts";
import { type Fixture, fixtures, roundRobin } from "./schedule.ts";

export const MAX_MATCHES = 1e7;
const DEFAULT_GAMES = 10;
const DEFAULT_MATCHES = 20;
const DEFAULT_MATCHES_WITH_MARGIN = 100_000;

export interface TournamentPlan extends Plan {
  /** Games to a match, which is how long memory lasts. */
  readonly games: number;
  /** Matches for each pair. */
  readonly matches: number;
}

export interface TournamentTask {
  readonly tournament: TournamentPlan;
  readonly fixture: Fixture;
}

export interface TournamentTally extends Tally {
  /** For each pair of `roundRobin`, its first player's wins less its losses, grouped by match. */
  readonly leads: readonly Moments[];
  /** For each pair, the games that both forfeited. They are nobody's win, and `leads` leaves them out. */
  readonly voids: number[];
  readonly faults: readonly FaultLog[];
}

export function emptyTally({ entrants }: TournamentPlan): TournamentTally {
  return {
    games: 0,
    records: [],
    leads: roundRobin(entrants.length).map(noMoments),
    voids: roundRobin(entrants.length).map(() => 0),
    faults: entrants.map(() => ({})),
  };
}

/** Fills in what wasn't chosen. */
export function tournamentPlan(
  plan: Plan,
  { games = DEFAULT_GAMES, matches }: Partial<Omit<TournamentPlan, keyof Plan>>,
): TournamentPlan {
  return {
    ...plan,
    games,
    matches: matches ?? (plan.margin === undefined ? DEFAULT_MATCHES : DEFAULT_MATCHES_WITH_MARGIN),
  };
}

/** A round robin. */
export class TournamentContest implements Job<TournamentTask, TournamentTally> {
  readonly trials: number;
  readonly isSmall: boolean;
  readonly #pairs: number;

  constructor(readonly plan: TournamentPlan) {
    this.#pairs = roundRobin(plan.entrants.length).length;
    this.trials = this.#pairs * plan.matches * plan.games;
    this.isSmall = this.trials <= Math.max(plan.games, 2 * gamesPerBlock(plan.entrants));
  }

  *tasks(): Generator<TournamentTask> {
    const { plan } = this;
    const atATime = Math.ceil(gamesPerBlock(plan.entrants) / 2 / plan.games);
    for (const fixture of fixtures(this.#pairs, plan.matches, atATime)) yield { tournament: plan, fixture };
  }

  trialsIn({ games }: TournamentTally): number {
    return games;
  }

  emptySum(): TournamentTally {
    return emptyTally(this.plan);
  }

  add(total: TournamentTally, part: TournamentTally): void {
    total.games += part.games;
    total.records.push(...part.records);
    for (const [pair, lead] of part.leads.entries()) addMoments(total.leads[pair], lead);
    for (const [pair, games] of part.voids.entries()) total.voids[pair] += games;
    for (const [entrant, faults] of part.faults.entries()) addFaults(total.faults[entrant], faults);
  }

  hasFinishedGame({ games, faults, voids }: TournamentTally): boolean {
    const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
    return games > sum(faults.map(countFaults)) - sum(voids);
  }

  isSettled(total: TournamentTally): boolean {
    const isHopeless =
      this.plan.margin !== undefined && total.games >= GAMES_TO_GIVE_UP && !this.hasFinishedGame(total);
    return isHopeless || this.verdict(total) !== undefined;
  }

  /** The first entrant's wins less losses a game, in an interval that holds wherever the run stops. */
  leadSoFar({ leads }: TournamentTally): Interval {
    return anytimeInterval(leads[0], { reach: 1, groupSize: this.plan.games });
  }

  /** The margin is a share of wins away from half, and so twice that in wins less losses. */
  verdict(total: TournamentTally): Verdict | undefined {
    const { margin } = this.plan;
    if (margin === undefined || !this.hasFinishedGame(total)) return undefined;
    return verdictOn(this.leadSoFar(total), 2 * margin);
  }
}
