import { type Chances, chancesIn, gapFrom, isFair } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { MAX_SECONDS, type ProgressOptions } from "../progress.ts";
import { checkMatchup, ruleOf } from "../rules/index.ts";
import { SIDES } from "../ship.ts";
import { kindOfStat, statOf } from "../stats.ts";
import { type Matchup, teamChoiceOf, teamSizes, withSize } from "../teams.ts";
import {
  applyChange,
  type Change,
  changeMatchup,
  checkParameter,
  formatChange,
  type Parameter,
  type Proposal,
  shipsAffectedBy,
  splitSetting,
} from "./change.ts";
import { changedStat } from "./changed-stat.ts";
import { type OddsOptions, OddsSearch } from "./estimate.ts";
import { oddsInTurn } from "./odds.ts";
import { MOST_VALUES_SCANNED, ParameterSearch, ROUNDING_ERROR, type Trial } from "./parameter-search.ts";
import { parseRange } from "./sweep.ts";
import { usualParameters } from "./usual-parameters.ts";

/** Probing one parameter takes about this many trials. */
const TRIALS_PER_PARAMETER = 5;
/** The most changes with sampled chances that are offered, since each must be measured again. */
const MOST_CONFIRMED = 8;
/** The most changes that a report lists. */
export const MOST_OFFERED = 8;
const VALUES_OFFERED = 5;
const SIZES_OFFERED = 3;
/** The most ships added to or taken from a team when trying other sizes. A team is also at most tripled. */
const MOST_SHIPS_MOVED = 24;

export interface BalanceQuery extends OddsOptions {
  /** What to vary: `SIDE[:SHIP]:STAT`, with or without a range. If it is missing, many likely stats are tried. */
  readonly vary?: string;
  /** The Rebels' share of the wins to aim for, 0.5 by default. Battles with no winner don't count. */
  readonly target?: number;
  /** Changes made before the search. */
  readonly set?: readonly string[];
}

/** The inherited chances are those before balancing. If they are fair, `changes` and `sizes` are empty. */
export interface Balance extends Chances {
  readonly target: number;
  /**
   * The changes that help. Fair ones come first, smallest change first. The rest follow, nearest to the
   * target first.
   */
  readonly changes: readonly Proposal[];
  /** The fairest other team sizes, with no stat changed. They may be less fair than the current sizes. */
  readonly sizes: readonly (Chances & { readonly ships: Matchup["ships"] })[];
  /** The chances at each value tried, for the stat in `vary`, or else for the stat of the first change. */
  readonly curve: readonly Proposal[];
  /** Whether `curve` has every value in the stat's range. */
  readonly exhaustive: boolean;
}

function fairestSizes(matchup: Matchup, target: number, seed: string | undefined): Balance["sizes"] {
  const sizes = teamSizes(matchup);
  const draws = SIDES.filter((side) => typeof teamChoiceOf(matchup, side) === "number").flatMap((side) =>
    Array.from({ length: 2 * MOST_SHIPS_MOVED + 1 }, (_, index) => sizes[side] - MOST_SHIPS_MOVED + index)
      .filter((size) => size >= 1 && size <= 3 * sizes[side] && size !== sizes[side])
      .map((size) => withSize(matchup, side, size).ships),
  );
  if (draws.length === 0) return [];
  const search = new OddsSearch(draws.length, seed);
  return Array.from(oddsInTurn(matchup, draws, { seed, maxSeconds: MAX_SECONDS / 2 }), chancesIn)
    .map((odds, index) => ({ ships: draws[index], odds }))
    .sort((a, b) => gapFrom(a.odds, target) - gapFrom(b.odds, target))
    .slice(0, SIZES_OFFERED)
    .map(({ ships, odds }) => ({
      ships,
      ...chancesIn(search.confirm({ ...matchup, ships }, odds, MOST_CONFIRMED)),
    }));
}

interface Searched {
  readonly trials: readonly Trial[];
  readonly exhaustive: boolean;
}

function tryRange(
  search: ParameterSearch,
  range: readonly Change[],
  { onProgress }: ProgressOptions,
): Searched {
  const trials = range.map((change, index) => {
    onProgress?.(index / range.length);
    return { ...search.tryChange(change), change };
  });
  const skipsNone = range.every(({ kind, value, stat }, index) =>
    kind === "set" && kindOfStat(stat).form === "share" ? false : value <= range[0].value + index,
  );
  return { trials, exhaustive: skipsNone };
}

/** Parses `vary`. Throws if it names a stat that can't affect the odds. */
function askedParameter(matchup: Matchup, vary: string): { parameter: Parameter; range?: Change[] } {
  const { parameter, value } = splitSetting(vary, matchup.names);
  checkParameter(parameter, ruleOf(matchup));
  if (parameter.stat === "cost" && teamChoiceOf(matchup, parameter.side) !== "budget")
    throw new FleetError(
      "A cost doesn't change who wins unless teams are bought. Give a budget, or vary another stat.",
    );
  return { parameter, range: value === undefined ? undefined : parseRange(vary, matchup.names) };
}

/**
 * Finds changes that bring the Rebels' chance nearest `target`. Chances are exact unless `sampled` is set.
 */
export function findBalance(
  given: Matchup,
  { vary, target = 0.5, set = [], seed, onProgress }: BalanceQuery = {},
): Balance {
  if (!(target >= 0 && target <= 1))
    throw new FleetError(`The target is a share from 0 to 1, not ${target}.`);
  const matchup = changeMatchup(given, set);
  checkMatchup(matchup);
  const asked = vary === undefined ? undefined : askedParameter(matchup, vary);
  const parameters = asked ? [] : usualParameters(matchup);
  const trialCount = asked
    ? (asked.range?.length ?? MOST_VALUES_SCANNED / 3)
    : TRIALS_PER_PARAMETER * parameters.length;
  const odds = new OddsSearch(trialCount, seed);
  const now = chancesIn(odds.compare(matchup));
  const confirmedNow = chancesIn(odds.confirm(matchup, now, MOST_CONFIRMED));
  const needsChange = !isFair(confirmedNow, target);
  // A change that leaves neither side able to win would look even, so it is ruled out.
  const helps = (chances: Chances): boolean =>
    needsChange &&
    chances.rebel + chances.imperial > 0 &&
    gapFrom(chances, target) < gapFrom(now, target) - ROUNDING_ERROR;
  // A price above the budget takes the ship out of the game.
  const pricesOut = ({ change: { stat, kind, value } }: Trial): boolean =>
    stat === "cost" && kind === "set" && value > (matchup.budget ?? Number.POSITIVE_INFINITY);
  const nearestFirst = (a: Trial, b: Trial): number => {
    const lead = gapFrom(a, target) - gapFrom(b, target);
    return Math.abs(lead) < ROUNDING_ERROR ? a.size - b.size : lead;
  };
  const inOrder = (trials: readonly Trial[]): Trial[] => [
    ...trials.filter((trial) => isFair(trial, target)).sort((a, b) => a.size - b.size),
    ...trials.filter((trial) => !isFair(trial, target)).sort(nearestFirst),
  ];
  const propose = (trial: Trial): Proposal => ({
    set: [...set, formatChange(trial.change)],
    ...chancesIn(trial),
  });
  const confirm = (trial: Trial): Trial => {
    const changed = { ...matchup, rosters: applyChange(matchup.rosters, trial.change) };
    return {
      change: trial.change,
      size: trial.size,
      ...chancesIn(odds.confirm(changed, trial, MOST_CONFIRMED)),
    };
  };
  const answer = (changes: readonly Trial[], { trials, exhaustive }: Searched): Balance => ({
    target,
    ...confirmedNow,
    changes: changes
      .filter(({ sampled }, index) => !sampled || index < MOST_CONFIRMED)
      .map(confirm)
      // Sort again, because the fresh sample can alter whether a change counts as fair.
      .sort((a, b) => Number(isFair(b, target)) - Number(isFair(a, target)))
      .map(propose),
    sizes: needsChange ? fairestSizes(matchup, target, seed) : [],
    curve: trials.map(propose),
    exhaustive,
  });

  if (asked) {
    const search = new ParameterSearch(matchup, asked.parameter, target, now, odds);
    const searched = asked.range
      ? tryRange(search, asked.range, { onProgress })
      : { exhaustive: search.scan(onProgress), trials: search.trials };
    const useful = searched.trials.filter((trial) => helps(trial) && !pricesOut(trial));
    return answer(inOrder(useful).slice(0, VALUES_OFFERED), searched);
  }
  const searches = (needsChange ? parameters : []).map((parameter, index, { length }) => {
    onProgress?.(index / length);
    const search = new ParameterSearch(matchup, parameter, target, now, odds);
    search.probe();
    return search;
  });
  // A game's designer wouldn't fix a unit by taking its weapon away.
  const disarms = ({ change }: Trial): boolean =>
    ruleOf(matchup).hasRounds &&
    ["attack", "shots", "accuracy"].includes(change.stat) &&
    shipsAffectedBy(matchup.rosters, change).some(
      (ship) => statOf(ship, change.stat) && changedStat(ship, change.stat, change).value === 0,
    );
  const bestOf = ({ trials }: ParameterSearch): Trial[] =>
    trials
      .filter((trial) => helps(trial) && !disarms(trial) && !pricesOut(trial))
      .sort(nearestFirst)
      .slice(0, 1);
  const searchOf = (trial: Trial): ParameterSearch | undefined =>
    searches.find(({ trials }) => trials.includes(trial));
  // This costs more trials, so it is done only for the changes that a report lists.
  for (const trial of inOrder(searches.flatMap(bestOf)).slice(0, MOST_OFFERED))
    searchOf(trial)?.findGentlestOfBest();
  const changes = inOrder(searches.flatMap(bestOf));
  return answer(changes, { trials: searchOf(changes[0])?.trials ?? [], exhaustive: false });
}
