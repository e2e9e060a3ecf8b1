import {
  addMoments,
  anytimeInterval,
  type Interval,
  type Moments,
  noMoments,
  type Verdict,
  verdictOn,
} from "@flotilla/batch";
import type { Side } from "@flotilla/engine";
import { sum } from "d3-array";
import { Contest, gamesPerBlock, type Plan, type Tally } from "../contest.ts";
import { addFaults, countFaults, type FaultKind, type FaultLog } from "../entrants/fault.ts";
import { FORFEITS_TO_WITHDRAW, type Withdrawal } from "../entrants/withdrawn.ts";
import { type Fixture, fixtures, type Pairing, roundRobin } from "./schedule.ts";

const DEFAULT_GAMES = 10;
const DEFAULT_MATCHES = 20;
const DEFAULT_MATCHES_WITH_MARGIN = 100_000;

export interface TournamentPlan extends Plan {
  /** Games in a match. A strategy's memory lasts for one match. */
  readonly games: number;
  /** Matches for each pair. */
  readonly matches: number;
  /** An entrant's index. If it is set, only the pairs that include that entrant play. */
  readonly gauntlet?: number;
  /** Whether each block also returns a row for each game. */
  readonly rows?: true;
}

export interface TournamentTask {
  readonly tournament: TournamentPlan;
  readonly fixture: Fixture;
  readonly pairing: Pairing;
}

/** One game between a pair. `shots` and `faults` have an entry for each side. */
interface DuelRow {
  readonly game: number;
  readonly pairing: Pairing;
  readonly first: Side;
  readonly winner: Side | null;
  readonly shots: readonly number[];
  readonly faults: readonly (FaultKind | null)[];
}

/** The fields are records, not arrays, as a block has one pair and a large class has tens of thousands. */
export interface TournamentTally extends Tally {
  /** By pair: the first player's wins minus its losses, grouped by match. */
  readonly leads: Record<number, Moments>;
  /** By pair: how many games both players forfeited. Nobody wins these, and `leads` leaves them out. */
  readonly voids: Record<number, number>;
  /** By entrant. */
  readonly faults: Record<number, FaultLog>;
  /** Both are by entrant, and only in a sum of blocks: its forfeits in a row, and why it was withdrawn. */
  streaks?: Record<number, number>;
  withdrawn?: Record<number, Withdrawal>;
  /** Only a single block's tally has rows. They are dropped when blocks are added up. */
  readonly rows?: DuelRow[];
}

/** Fills in the defaults. */
export function tournamentPlan(
  plan: Plan,
  { games = DEFAULT_GAMES, matches, gauntlet, rows }: Partial<Omit<TournamentPlan, keyof Plan>>,
): TournamentPlan {
  return {
    ...plan,
    games,
    matches: matches ?? (plan.margin === undefined ? DEFAULT_MATCHES : DEFAULT_MATCHES_WITH_MARGIN),
    gauntlet,
    rows,
  };
}

/** A round robin. */
export class TournamentContest extends Contest<TournamentTask, TournamentTally> {
  readonly trials: number;
  readonly isSmall: boolean;
  readonly pairings: readonly Pairing[];

  constructor(readonly plan: TournamentPlan) {
    super();
    const { entrants, gauntlet } = plan;
    this.pairings = roundRobin(entrants.length).filter(
      (pairing) => gauntlet === undefined || pairing.includes(gauntlet),
    );
    this.trials = this.pairings.length * plan.matches * plan.games;
    this.isSmall = this.trials <= Math.max(plan.games, 2 * gamesPerBlock(plan.entrants));
  }

  *tasks(): Generator<TournamentTask> {
    const { plan } = this;
    const atATime = Math.ceil(gamesPerBlock(plan.entrants) / 2 / plan.games);
    for (const fixture of fixtures(this.pairings.length, plan.matches, atATime))
      yield { tournament: plan, fixture, pairing: this.pairings[fixture.pair] };
  }

  emptySum(): TournamentTally {
    return {
      games: 0,
      records: [],
      leads: this.pairings.map(noMoments),
      voids: this.pairings.map(() => 0),
      faults: this.plan.entrants.map(() => ({})),
    };
  }

  add(total: TournamentTally, part: TournamentTally): void {
    total.games += part.games;
    total.records.push(...part.records);
    for (const [pair, lead] of Object.entries(part.leads)) addMoments(total.leads[Number(pair)], lead);
    for (const [pair, games] of Object.entries(part.voids)) total.voids[Number(pair)] += games;
    for (const [entrant, faults] of Object.entries(part.faults))
      addFaults(total.faults[Number(entrant)], faults);
    if (this.plan.margin === undefined) this.#followStreaks(total, part);
  }

  revise(task: TournamentTask, { withdrawn = {} }: TournamentTally): TournamentTask {
    const { tournament, pairing } = task;
    const news = pairing.filter((entrant) => withdrawn[entrant] && !tournament.withdrawn?.[entrant]);
    return news.length > 0
      ? { ...task, tournament: { ...tournament, withdrawn: { ...tournament.withdrawn, ...withdrawn } } }
      : task;
  }

  /**
   * Counts each bot's forfeits in a row, and withdraws one that has too many. A game that its opponent
   * forfeited first says nothing about a bot, so it neither adds to the count nor resets it.
   */
  #followStreaks(total: TournamentTally, { games, faults }: TournamentTally): void {
    const forfeits = Object.values(faults).reduce((sum, log) => sum + countFaults(log), 0);
    for (const [key, log] of Object.entries(faults)) {
      const [entrant, [worst]] = [Number(key), Object.entries(log).sort((a, b) => b[1].count - a[1].count)];
      if (this.plan.withdrawn?.[entrant] || total.withdrawn?.[entrant] || !(worst || total.streaks)) continue;
      total.streaks ??= {};
      total.streaks[entrant] = forfeits < games ? 0 : (total.streaks[entrant] ?? 0) + countFaults(log);
      if (total.streaks[entrant] < FORFEITS_TO_WITHDRAW) continue;
      const [kind, { message, stderr }] = worst;
      total.withdrawn = { ...total.withdrawn, [entrant]: { kind: kind as FaultKind, message, stderr } };
    }
  }

  hasFinishedGame({ games, faults, voids }: TournamentTally): boolean {
    return games > sum(Object.values(faults).map(countFaults)) - sum(Object.values(voids));
  }

  /**
   * A confidence interval for the first entrant's wins minus losses per game. It stays valid however early
   * the run stops.
   */
  leadSoFar({ leads }: TournamentTally): Interval {
    return anytimeInterval(leads[0], { reach: 1, groupSize: this.plan.games });
  }

  /**
   * `margin` is a distance from a 50% share of wins. In wins minus losses, that distance is twice as large.
   */
  protected verdictAt(margin: number, total: TournamentTally): Verdict | undefined {
    return verdictOn(this.leadSoFar(total), 2 * margin);
  }
}
