import { Random, streamSeed } from "@flotilla/random";
import type { Chances } from "../chances.ts";
import { TooMuchWork } from "../fleet-error.ts";
import { battleCostOf, type Odds, oddsFromTally } from "../odds.ts";
import { MAX_SECONDS, type ProgressOptions, type WorkLimit } from "../progress.ts";
import { batchFor } from "../rules/batch.ts";
import { checkMatchup, ruleOf } from "../rules/index.ts";
import type { BySide } from "../ship.ts";
import { addTally, emptyTally, type Tally } from "../tally.ts";
import type { TeamDraw } from "../team-draw.ts";
import { type Matchup, teamSizes } from "../teams.ts";
import { sharesOf } from "./sample.ts";

/** The default seed for sampling is fixed, so that asking twice gives the same figures. */
export const DEFAULT_SEED = "0";
/** Enough battles for a 95% interval of ±0.1 percentage points. */
const MOST_RUNS = 1_000_000;
const FEWEST_RUNS = 20;
/** Rough timings, used to estimate how long sampling takes: per ship, and per ship per round. */
const SECONDS_PER_SHIP = 1.5e-8;
const SECONDS_PER_SHIP_PER_ROUND = 4e-8;
const SHIPS_PER_BLOCK = 2 ** 16;

export interface OddsOptions extends ProgressOptions {
  /** Matters only if the answer has to be sampled. */
  readonly seed?: string;
}

export interface SampleLimit extends WorkLimit {
  readonly seed: string;
  readonly mostRuns?: number;
}

export function oddsOf(tally: Tally, matchup: Matchup): Odds {
  const { endings, hasRounds } = ruleOf(matchup);
  return { ...oddsFromTally(tally, endings), ...(hasRounds && battleCostOf(tally, matchup.rosters)) };
}

/** Returns the result of `calculate`, or `undefined` if it throws `TooMuchWork`. */
export function ifQuickEnough<Result>(calculate: () => Result | undefined): Result | undefined {
  try {
    return calculate();
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

export function exactIfQuickEnough(matchup: Matchup, limit: WorkLimit): Odds | undefined {
  const rule = checkMatchup(matchup);
  const tally = ifQuickEnough(() => rule.exactOdds?.(matchup, limit));
  return tally && oddsOf(tally, matchup);
}

/** Fights as many battles as the limit allows. `draws` replaces the matchup's own way of drawing teams. */
export function sampledOdds(
  matchup: Matchup,
  { seed, maxSeconds, mostRuns = MOST_RUNS, onProgress }: SampleLimit,
  draws?: BySide<TeamDraw>,
): Odds {
  const [fight, sizes, tally] = [batchFor(matchup, draws), teamSizes(matchup), emptyTally()];
  const ships = sizes.rebel + sizes.imperial;
  const { secondsPerShip = SECONDS_PER_SHIP, secondsPerShipPerRound = 0 } = fight;
  const secondsPerRound = ships * Math.max(SECONDS_PER_SHIP_PER_ROUND, secondsPerShipPerRound);
  const shareOfTime = (): number =>
    (tally.runs * ships * secondsPerShip + tally.rounds * secondsPerRound) / maxSeconds;
  for (let block = 0; tally.runs < mostRuns && (tally.runs < FEWEST_RUNS || shareOfTime() < 1); block++) {
    onProgress?.(Math.min(1, Math.max(tally.runs / mostRuns, shareOfTime())));
    // Blocks start small, in case each battle turns out to be very long.
    const runs = Math.min(mostRuns - tally.runs, Math.ceil(SHIPS_PER_BLOCK / ships), 1 + tally.runs);
    addTally(tally, fight(runs, new Random(seed, "estimate", block)));
  }
  const { intervals } = sharesOf(tally, ruleOf(matchup));
  return { ...oddsOf(tally, matchup), sampled: { runs: tally.runs, seed, intervals } };
}

/** The time allowed for a whole search. `OddsSearch.confirm` has a separate allowance on top of this. */
const SEARCH_SECONDS = 1.5 * MAX_SECONDS;
const MOST_SEARCH_RUNS = 100_000;

/**
 * Works out the odds of many similar matchups within one time limit: exactly where that is quick enough,
 * and otherwise by sampling.
 */
export class OddsSearch {
  /** Whether to try the exact method. It is false if the first matchup was too large for that method. */
  #triesExact: boolean | undefined;
  /** Whether `confirm`, which has a longer time limit, still tries the exact method. */
  #confirmsExactly = true;

  constructor(
    /** About how many matchups will be compared. */
    readonly trials: number,
    readonly seed = DEFAULT_SEED,
  ) {}

  /** The odds to use while searching. All samples share a seed, so that noise affects each matchup alike. */
  compare(matchup: Matchup, draws?: BySide<TeamDraw>): Odds {
    const maxSeconds = Math.min(MAX_SECONDS, SEARCH_SECONDS / this.trials);
    const exact =
      draws || this.#triesExact === false ? undefined : exactIfQuickEnough(matchup, { maxSeconds });
    if (!draws) this.#triesExact ??= exact !== undefined;
    const limit = { seed: this.seed, maxSeconds: maxSeconds / 3, mostRuns: MOST_SEARCH_RUNS };
    return exact ?? sampledOdds(matchup, limit, draws);
  }

  /**
   * The odds to report for a matchup that the search picked. A search tends to pick lucky samples, so sampled
   * odds are measured again on a fresh seed. `choices` is how many such calls share the time limit.
   */
  confirm<Found extends Chances>(matchup: Matchup, found: Found, choices = 1): Found | Odds {
    if (!found.sampled) return found;
    const limit = { seed: streamSeed(this.seed, "fresh"), maxSeconds: MAX_SECONDS / 2 / choices };
    const exact = this.#confirmsExactly ? exactIfQuickEnough(matchup, limit) : undefined;
    this.#confirmsExactly = exact !== undefined;
    return exact ?? sampledOdds(matchup, limit);
  }
}
