import type { Chances } from "../chances.ts";
import { chancesIn, gapFrom, isFair } from "../chances.ts";
import { FleetError, TooMuchWork } from "../fleet-error.ts";
import type { ProgressOptions } from "../progress.ts";
import { countOf, inService, type Ship, SIDES, type Side, totalCount } from "../ship.ts";
import { isGiven, type Matchup, teamSizes, withSize } from "../teams.ts";
import { changeRosters, makeChange, type Parameter, shipsUnder, splitSetting } from "./change.ts";
import { battleOdds, oddsOfEach } from "./odds.ts";
import { ParameterSearch, type Trial } from "./parameter-search.ts";
import { rankShips } from "./rank.ts";
import { parseRange } from "./sweep.ts";

/** A smaller gain than this is rounding. */
const LEAST_GAIN = 1e-9;
const TYPES_A_SIDE = 4;
const SHIPS_A_SIDE = 2;
const VALUES_OFFERED = 5;
const SIZES_OFFERED = 3;
/** A side's size is tried up to three times what it is, but no further than this either way. */
const MOST_SHIPS_MOVED = 24;

export interface BalanceQuery extends ProgressOptions {
  /** `SIDE[:SHIP]:STAT`, with a range or without. By default: whole sides, types and the ships that matter most. */
  readonly vary?: string;
  /** The Rebels' share, of the battles that have a winner, to aim for: 0.5 unless given. */
  readonly target?: number;
  /** Changes made before the search. */
  readonly set?: readonly string[];
}

export interface Proposal extends Chances {
  /** The `--set` values that give these chances. The last is the change proposed. */
  readonly set: readonly string[];
}

/** Its own chances are those as things stand. If they are fair, it has no `changes` and no `sizes`. */
export interface Balance extends Chances {
  readonly target: number;
  /** Those that help. The fair ones come first, gentlest first, and then the others, nearest first. */
  readonly changes: readonly Proposal[];
  /** With the ships left as they are, the fairest other team sizes. They may be less fair than the present. */
  readonly sizes: readonly (Chances & { readonly ships: Matchup["ships"] })[];
  /** Every value tried of the stat that was asked about, or else of the first change's. */
  readonly curve: readonly Proposal[];
  /** Whether that is every value in its range. */
  readonly exhaustive: boolean;
}

/** Each side's ships, those that move its chance most first. With both teams given, the most numerous and strongest. */
function byWeight(matchup: Matchup): (side: Side) => readonly Ship[] {
  const rankings = SIDES.every((side) => isGiven(matchup, side))
    ? undefined
    : rankShips(matchup.rosters, matchup.ships);
  return (side) => {
    const weighed = rankings
      ? rankings[side].ships.map((ship) => ({ ship, weight: Math.abs(ship.gain) }))
      : inService(matchup.rosters[side]).map((ship) => ({ ship, weight: ship.attack * ship.defense }));
    return weighed
      .sort((a, b) => countOf(b.ship) * b.weight - countOf(a.ship) * a.weight)
      .map(({ ship }) => ship);
  };
}

function usualParameters(matchup: Matchup): Parameter[] {
  const shipsOf = byWeight(matchup);
  return SIDES.flatMap((side) => {
    const counts = new Map<string, number>();
    for (const ship of shipsOf(side)) counts.set(ship.type, (counts.get(ship.type) ?? 0) + countOf(ship));
    const types = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, TYPES_A_SIDE)
      .map(([type]) => type);
    const names = shipsOf(side)
      .slice(0, SHIPS_A_SIDE)
      .map(({ name }) => name);
    // A type with one ship, or with them all, is that ship or the side over again.
    const groups = new Map<string, string | undefined>();
    for (const ship of [undefined, ...names, ...types.filter(Boolean)]) {
      const members = inService(shipsUnder(matchup.rosters, { side, ship, stat: "attack" }));
      const key = `${totalCount(members)} ${members[0]?.name}`;
      if (!groups.has(key)) groups.set(key, ship);
    }
    return [...groups.values()].flatMap((ship) =>
      (["attack", "defense"] as const).map((stat) => ({ side, ship, stat })),
    );
  });
}

function fairestSizes(matchup: Matchup, target: number): Balance["sizes"] {
  const sizes = teamSizes(matchup);
  const draws = SIDES.filter((side) => !isGiven(matchup, side)).flatMap((side) =>
    Array.from({ length: 2 * MOST_SHIPS_MOVED + 1 }, (_, index) => sizes[side] - MOST_SHIPS_MOVED + index)
      .filter((size) => size >= 1 && size <= 3 * sizes[side] && size !== sizes[side])
      .map((size) => withSize(matchup, side, size).ships),
  );
  if (draws.length === 0) return [];
  try {
    return oddsOfEach(matchup.rosters, draws)
      .map((odds, index) => ({ ships: draws[index], ...chancesIn(odds) }))
      .sort((a, b) => gapFrom(a, target) - gapFrom(b, target))
      .slice(0, SIZES_OFFERED);
  } catch (error) {
    if (error instanceof TooMuchWork) return [];
    throw error;
  }
}

function scanAsked(
  search: ParameterSearch,
  vary: string,
  { onProgress }: ProgressOptions,
): { trials: Trial[]; exhaustive: boolean } {
  if (splitSetting(vary).value === undefined)
    return { exhaustive: search.scan(onProgress), trials: search.trials };
  const trials = parseRange(vary).map((change, index, { length }) => {
    onProgress?.(index / length);
    return { ...search.tryChange(change), change };
  });
  const skipsNone = trials.every(({ change }, index) => change.value <= trials[0].change.value + index);
  return { trials, exhaustive: skipsNone };
}

/** The changes that bring the Rebels' chance nearest a target. Every chance given is exact. */
export function findBalance(
  given: Matchup,
  { vary, target = 0.5, set = [], onProgress }: BalanceQuery = {},
): Balance {
  if (!(target >= 0 && target <= 1))
    throw new FleetError(`The target is a share from 0 to 1, not ${target}.`);
  const matchup = { ...given, rosters: changeRosters(given.rosters, set) };
  const now = chancesIn(battleOdds(matchup));
  const needsChange = !isFair(now, target);
  // A battle that nobody can win is even, but no game.
  const helps = (chances: Chances): boolean =>
    needsChange && chances.stalemate < 1 && gapFrom(chances, target) < gapFrom(now, target) - LEAST_GAIN;
  const nearestFirst = (a: Trial, b: Trial): number =>
    gapFrom(a, target) - gapFrom(b, target) || a.size - b.size;
  const inOrder = (trials: readonly Trial[]): Trial[] => [
    ...trials.filter((trial) => isFair(trial, target)).sort((a, b) => a.size - b.size),
    ...trials.filter((trial) => !isFair(trial, target)).sort(nearestFirst),
  ];
  const propose = (trial: Trial): Proposal => ({
    set: [...set, makeChange(trial.change)],
    ...chancesIn(trial),
  });
  const answer = (changes: readonly Trial[], curve: readonly Trial[], exhaustive: boolean): Balance => ({
    target,
    ...now,
    changes: changes.map(propose),
    sizes: needsChange ? fairestSizes(matchup, target) : [],
    curve: curve.map(propose),
    exhaustive,
  });

  if (vary !== undefined) {
    const { parameter } = splitSetting(vary);
    if (parameter.stat === "cost")
      throw new FleetError("A cost doesn't change who wins. Vary attack, defense or count.");
    const { trials, exhaustive } = scanAsked(new ParameterSearch(matchup, parameter, target, now), vary, {
      onProgress,
    });
    return answer(inOrder(trials.filter(helps)).slice(0, VALUES_OFFERED), trials, exhaustive);
  }
  const curves = (needsChange ? usualParameters(matchup) : []).map((parameter, index, { length }) => {
    onProgress?.(index / length);
    const search = new ParameterSearch(matchup, parameter, target, now);
    search.probe();
    return search.trials;
  });
  const changes = inOrder(curves.flatMap((trials) => trials.filter(helps).sort(nearestFirst).slice(0, 1)));
  return answer(changes, curves.find((trials) => trials.includes(changes[0])) ?? [], false);
}
