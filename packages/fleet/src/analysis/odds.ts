import { FleetError, TooMuchWork } from "../fleet-error.ts";
import type { Odds } from "../odds.ts";
import { MAX_SECONDS, type ProgressOptions, type WorkLimit } from "../progress.ts";
import { checkMatchup, ruleOf } from "../rules/index.ts";
import { bySide, type Rosters, SIDES } from "../ship.ts";
import { type Matchup, teamChoiceOf, teamSizes } from "../teams.ts";
import {
  DEFAULT_SEED,
  exactIfQuickEnough,
  ifQuickEnough,
  type OddsOptions,
  oddsOf,
  sampledOdds,
} from "./estimate.ts";

/** The most team sizes in a range, when the odds of each size must be computed separately. */
const MAX_SEPARATE_SIZES = 1000;
/** Under a rule that has rounds, each size lists the losses of every roster line, and they take memory. */
const MAX_LOSSES_LISTED = 4_000_000;

type EachOptions = OddsOptions & Partial<WorkLimit>;

/** The exact odds of a matchup or, if those would take too long, sampled odds with `sampled` set. */
export function battleOdds(matchup: Matchup, options: OddsOptions = {}): Odds {
  return oddsOfEach(matchup, [matchup.ships], options)[0];
}

/** The odds for each of several team sizes, which must be listed from small to large. */
export function oddsOfEach(
  matchup: Omit<Matchup, "ships">,
  draws: readonly Matchup["ships"][],
  options?: EachOptions,
): Odds[] {
  const lines = matchup.rosters.rebel.length + matchup.rosters.imperial.length;
  const mostSizes = ruleOf(matchup).hasRounds ? Math.ceil(MAX_LOSSES_LISTED / lines) : MAX_SEPARATE_SIZES;
  return [...oddsInTurn(matchup, draws, options, Math.min(mostSizes, MAX_SEPARATE_SIZES))];
}

/** Like `oddsOfEach`, but one size at a time, for a caller that keeps only part of each result. */
export function* oddsInTurn(
  matchup: Omit<Matchup, "ships">,
  draws: readonly Matchup["ships"][],
  { maxSeconds = MAX_SECONDS, ...options }: EachOptions = {},
  mostSeparateSizes = MAX_SEPARATE_SIZES,
): Generator<Odds, void> {
  const matchups = draws.map((ships) => ({ ...matchup, ships }));
  const rule = checkMatchup(matchups[matchups.length - 1]);
  const areRandom =
    draws.length > 1 && SIDES.every((side) => typeof teamChoiceOf(matchups[0], side) === "number");
  const tallies = areRandom
    ? ifQuickEnough(() =>
        rule.exactOddsBySize?.(matchup.rosters, matchups.map(teamSizes), { maxSeconds, ...options }),
      )
    : undefined;
  if (tallies) return yield* tallies.map((tally, index) => oddsOf(tally, matchups[index]));
  if (matchups.length > mostSeparateSizes)
    throw new FleetError(`With these teams, a range has at most ${mostSeparateSizes} sizes.`);
  const { seed = DEFAULT_SEED } = options;
  // Once one size is too slow for the exact method, the larger sizes will be too.
  let triesExact = true;
  for (const [index, each] of matchups.entries()) {
    const onProgress = (share: number): void => options.onProgress?.((index + share) / matchups.length);
    const share = maxSeconds / matchups.length;
    const exact: Odds | undefined = triesExact
      ? exactIfQuickEnough(each, { maxSeconds: share, onProgress })
      : undefined;
    triesExact = exact !== undefined;
    yield exact ?? sampledOdds(each, { seed, maxSeconds: share / 2, onProgress });
  }
}

/** The exact odds for random teams of every size from 1 to `largest`. Throws `TooMuchWork` rather than sample. */
export function exactOdds(rosters: Rosters, largest: number, options: ProgressOptions = {}): Odds[] {
  const [matchup, limit] = [
    { rosters, ships: largest },
    { maxSeconds: MAX_SECONDS, ...options },
  ];
  const rule = checkMatchup(matchup);
  const sizes = Array.from({ length: largest }, (_, index) => bySide(() => index + 1));
  return (
    rule.exactOddsBySize?.(rosters, sizes, limit).map((tally) => oddsOf(tally, matchup)) ??
    sizes.map((ships) => exactOrThrow({ rosters, ships }, limit))
  );
}

/** The exact odds for two given teams, each in the order listed. Throws `TooMuchWork` rather than sample. */
export function orderedOdds(rosters: Rosters): Odds {
  return exactOrThrow({ rosters, ships: "in-order" }, { maxSeconds: MAX_SECONDS });
}

function exactOrThrow(matchup: Matchup, limit: WorkLimit): Odds {
  const tally = checkMatchup(matchup).exactOdds?.(matchup, limit);
  if (!tally) throw new TooMuchWork("This rule has no exact odds.");
  return oddsOf(tally, matchup);
}
