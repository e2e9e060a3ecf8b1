import { battleOdds, oddsOfEach } from "../exact/odds.ts";
import { rankShips } from "../exact/rank.ts";
import type { Watch } from "../exact/watch.ts";
import { FleetError, TooMuchWork } from "../fleet-error.ts";
import { countOf, inService, type Ship, SIDES, type Side, totalCount } from "../ship.ts";
import { isGiven, type Matchup, teamSizes, withSize } from "../teams.ts";
import { changeRosters, type Lever, makeChange, makeLever, shipsUnder, splitSetting } from "./change.ts";
import { FAIR_WITHIN, LeverSearch, type Trial } from "./lever-search.ts";
import { parseRange } from "./sweep.ts";

const TYPES_A_SIDE = 4;
const SHIPS_A_SIDE = 2;
const VALUES_OFFERED = 5;
const SIZES_OFFERED = 3;
/** A side's size is tried up to three times what it is, but no further than this either way. */
const MOST_SHIPS_MOVED = 24;

export interface BalanceQuery extends Watch {
  /** `SIDE[:SHIP]:STAT`, with a range or without. By default: whole sides, types and the ships that matter most. */
  readonly vary?: string;
  /** The Rebels' chance to aim for: 0.5 unless given. */
  readonly target?: number;
  /** Changes made before the search. */
  readonly set?: readonly string[];
}

export interface Proposal {
  /** The `--set` values that give this chance. The last is the change proposed. */
  readonly set: readonly string[];
  readonly rebel: number;
}

export interface Balance {
  readonly target: number;
  /** The Rebels' chance as things stand. */
  readonly rebel: number;
  /** Those within a point of the target first, gentlest first, and then the others, nearest first. */
  readonly changes: readonly Proposal[];
  /** With the ships left as they are, the fairest other team sizes. */
  readonly sizes: readonly { readonly ships: Matchup["ships"]; readonly rebel: number }[];
  /** Every value tried of the stat that was asked about, or else of the first change's. */
  readonly curve: readonly Proposal[];
  /** Whether that is every value in its range. */
  readonly exhaustive: boolean;
}

export function isFair(rebel: number, target: number): boolean {
  return Math.abs(rebel - target) <= FAIR_WITHIN;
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

function usualLevers(matchup: Matchup): Lever[] {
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
      .map(({ rebel }, index) => ({ ships: draws[index], rebel }))
      .sort((a, b) => Math.abs(a.rebel - target) - Math.abs(b.rebel - target))
      .slice(0, SIZES_OFFERED);
  } catch (error) {
    if (error instanceof TooMuchWork) return [];
    throw error;
  }
}

function scanAsked(
  search: LeverSearch,
  vary: string,
  { onProgress }: Watch,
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
  const { rebel } = battleOdds(matchup);
  const gap = (trial: Trial): number => Math.abs(trial.rebel - target);
  const nearestFirst = (a: Trial, b: Trial): number => gap(a) - gap(b) || a.size - b.size;
  const inOrder = (trials: readonly Trial[]): Trial[] => [
    ...trials.filter((trial) => isFair(trial.rebel, target)).sort((a, b) => a.size - b.size),
    ...trials.filter((trial) => !isFair(trial.rebel, target)).sort(nearestFirst),
  ];
  const propose = (trial: Trial): Proposal => ({
    set: [...set, makeChange(trial.change)],
    rebel: trial.rebel,
  });
  const answer = (changes: readonly Trial[], curve: readonly Trial[], exhaustive: boolean): Balance => ({
    target,
    rebel,
    changes: changes.map(propose),
    sizes: fairestSizes(matchup, target),
    curve: curve.map(propose),
    exhaustive,
  });

  if (vary !== undefined) {
    const { lever } = splitSetting(vary);
    if (lever.stat === "cost")
      throw new FleetError("A cost doesn't change who wins. Vary attack, defense or count.");
    const search = new LeverSearch(matchup, lever, target, rebel);
    const { trials, exhaustive } = scanAsked(search, vary, { onProgress });
    return answer(inOrder(trials).slice(0, VALUES_OFFERED), trials, exhaustive);
  }
  const curves = new Map<string, Trial[]>();
  const nearest = usualLevers(matchup).map((lever, index, { length }) => {
    onProgress?.(index / length);
    const search = new LeverSearch(matchup, lever, target, rebel);
    if (!isFair(rebel, target)) search.probe();
    curves.set(makeLever(lever), search.trials);
    return search.trials.sort(nearestFirst)[0];
  });
  const moved = nearest.filter(({ size }) => size > 0);
  const changes = moved.length > 0 ? inOrder(moved) : nearest.slice(0, 1);
  return answer(changes, curves.get(makeLever(changes[0].change)) as Trial[], false);
}
