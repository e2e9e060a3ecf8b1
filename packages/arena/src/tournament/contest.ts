import { addMoments, type Moments, noMoments, type Verdict, verdictOn } from "@flotilla/batch";
import { addFaults, type FaultLog } from "../bots/fault.ts";
import { type Contest, gamesPerBlock, type Plan, type Tally } from "../contest.ts";
import { type Fixture, fixtures, roundRobin } from "./schedule.ts";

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
  readonly faults: readonly FaultLog[];
}

export function emptyTally({ entrants }: TournamentPlan): TournamentTally {
  return {
    games: 0,
    records: [],
    leads: roundRobin(entrants.length).map(noMoments),
    faults: entrants.map(() => ({})),
  };
}

/** A round robin. */
export class TournamentContest implements Contest<TournamentTask, TournamentTally> {
  readonly games: number;
  readonly isSmall: boolean;
  readonly #pairs: number;

  constructor(readonly plan: TournamentPlan) {
    this.#pairs = roundRobin(plan.entrants.length).length;
    this.games = this.#pairs * plan.matches * plan.games;
    this.isSmall = this.games <= Math.max(plan.games, 2 * gamesPerBlock(plan.entrants));
  }

  *tasks(): Generator<TournamentTask> {
    const { plan } = this;
    const atATime = Math.ceil(gamesPerBlock(plan.entrants) / 2 / plan.games);
    for (const fixture of fixtures(this.#pairs, plan.matches, atATime)) yield { tournament: plan, fixture };
  }

  emptyTally(): TournamentTally {
    return emptyTally(this.plan);
  }

  add(total: TournamentTally, part: TournamentTally): void {
    total.games += part.games;
    total.records.push(...part.records);
    for (const [pair, lead] of part.leads.entries()) addMoments(total.leads[pair], lead);
    for (const [entrant, faults] of part.faults.entries()) addFaults(total.faults[entrant], faults);
  }

  isSettled(total: TournamentTally): boolean {
    return this.verdict(total) !== undefined;
  }

  /** The margin is a share of wins away from half, and so twice that in wins less losses. */
  verdict({ leads }: TournamentTally): Verdict | undefined {
    return this.plan.margin === undefined ? undefined : verdictOn(leads[0], 2 * this.plan.margin);
  }
}
