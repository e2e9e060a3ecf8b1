import { addGroup, addMoments, type Moments, noMoments, type Verdict, verdictOn } from "@flotilla/batch";
import { otherSide } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { addFaults, type FaultLog, logFault } from "../bots/fault.ts";
import type { Contender } from "../contender.ts";
import { type Contest, gamesPerBlock, type Pause, type Plan, seatOf, type Tally } from "../contest.ts";
import { playDuel } from "./duel.ts";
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

function emptyTally({ entrants }: TournamentPlan): TournamentTally {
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

export async function playFixture(
  { tournament, fixture }: TournamentTask,
  everyone: readonly Contender[],
  pause: Pause,
): Promise<TournamentTally> {
  const { rules, entrants, games } = tournament;
  const tally = emptyTally(tournament);
  const pairing = roundRobin(entrants.length)[fixture.pair];
  const contenders = pairing.map((entrant) => everyone[entrant]);

  for (let match = fixture.firstMatch; match < fixture.firstMatch + fixture.matches; match++) {
    for (const contender of contenders) contender.startMatch();
    const score: [number, number] = [0, 0];
    for (let game = match * games + 1; game <= (match + 1) * games; game++) {
      const seed = streamSeed(tournament.seed, ...pairing, game);
      const first = game % 2 === 1 ? 0 : 1;
      const [one, other] = pairing.map((entrant) => seatOf(entrants[entrant], everyone[entrant].memory));
      const { winner, fault, layouts, moves } = await playDuel(contenders, rules, seed, first);
      if (fault) logFault(tally.faults[pairing[otherSide(winner)]], fault, game);
      if (game === tournament.record && layouts[0] && layouts[1]) {
        const resigned = fault && otherSide(winner);
        tally.records.push({
          rules,
          seed,
          seats: [one, other],
          score: [...score],
          first,
          layouts: [layouts[0], layouts[1]],
          moves,
          resigned,
        });
      }
      score[winner]++;
      if (pause.isDue()) await pause.take();
    }
    addGroup(tally.leads[fixture.pair], score[0] - score[1], games);
    tally.games += games;
  }
  return tally;
}
