import type { Chances } from "../chances.ts";
import { chancesIn } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import type { ProgressOptions } from "../progress.ts";
import type { Matchup } from "../teams.ts";
import {
  applyChange,
  type Change,
  changeRosters,
  makeChange,
  makeParameter,
  PARTS_A_PERCENT,
  parseAmount,
  splitSetting,
} from "./change.ts";
import { battleOdds } from "./odds.ts";

const MAX_POINTS = 10_000;

export interface SweepQuery extends ProgressOptions {
  /** One or two of `SIDE[:SHIP]:STAT=FROM..TO/STEP`. */
  readonly vary: readonly string[];
  /** Changes made before those that are varied. */
  readonly set?: readonly string[];
}

export interface SweepPoint extends Chances {
  /** The `--set` values that give these odds. */
  readonly set: readonly string[];
}

export interface Sweep {
  /** The last axis changes fastest. */
  readonly points: readonly SweepPoint[];
}

/** The changes that `SIDE[:SHIP]:STAT=FROM..TO/STEP` runs through. The step is 1 unless given. */
export function parseRange(text: string): Change[] {
  const { parameter, value = "" } = splitSetting(text);
  const parts = /^([^/]+?)\.\.([^/]+)(?:\/(.+))?$/.exec(value)?.slice(1).filter(Boolean).map(parseAmount);
  if (!parts)
    throw new FleetError(`"${text}" needs a range, as in ${makeParameter(parameter)}=80%..120%/5%.`);
  const [{ isPercent }] = parts;
  if (parts.some((part) => part.isPercent !== isPercent))
    throw new FleetError(`In "${text}", put a percent sign on every number or on none.`);
  const [from, to, step = PARTS_A_PERCENT] = parts.map((part) => Math.round(part.value * PARTS_A_PERCENT));
  if (from > to || step === 0)
    throw new FleetError(`"${text}" must go from small to large, by a step above 0.`);
  const length = Math.floor((to - from) / step) + 1;
  if (length > MAX_POINTS)
    throw new FleetError(
      `"${text}" has ${length} values. A sweep has at most ${MAX_POINTS}: take a larger step.`,
    );
  return Array.from({ length }, (_, index) => ({
    ...parameter,
    isPercent,
    value: (from + index * step) / PARTS_A_PERCENT,
  }));
}

/** The exact odds at every value of one stat, or at every pair of values of two. */
export function sweepOdds(matchup: Matchup, { vary, set = [], onProgress }: SweepQuery): Sweep {
  if (vary.length < 1 || vary.length > 2) throw new FleetError("A sweep varies one stat, or two for a grid.");
  const [first, second] = vary.map(parseRange);
  const size = first.length * (second?.length ?? 1);
  if (size > MAX_POINTS)
    throw new FleetError(
      `That grid has ${size} points. A sweep has at most ${MAX_POINTS}: take larger steps.`,
    );
  const grid = first.flatMap((change) => second?.map((other) => [change, other]) ?? [[change]]);
  const base = changeRosters(matchup.rosters, set);
  // A range that ends out of bounds is refused before any work is done.
  grid[size - 1].reduce(applyChange, base);
  const points = grid.map((changes, index) => {
    onProgress?.(index / size);
    const odds = battleOdds({ ...matchup, rosters: changes.reduce(applyChange, base) });
    return { set: [...set, ...changes.map(makeChange)], ...chancesIn(odds) };
  });
  return { points };
}
