import { chancesIn } from "../chances.ts";
import { formatToHit, parseToHit } from "../dice.ts";
import { FleetError } from "../fleet-error.ts";
import { ruleOf } from "../rules/index.ts";
import { kindOfStat, parseDecimal, type Stat, withoutFloatError } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import {
  applyChange,
  type Change,
  changeMatchup,
  checkParameter,
  formatChange,
  formatParameter,
  type Proposal,
  parseAmount,
  type SideNames,
  splitSetting,
} from "./change.ts";
import { type Amount, PARTS_PER_PERCENT } from "./changed-stat.ts";
import { type OddsOptions, OddsSearch } from "./estimate.ts";

const MAX_POINTS = 10_000;
const POINTS_TIMED = 400;

export interface SweepQuery extends OddsOptions {
  /** One or two of `SIDE[:SHIP]:STAT=FROM..TO/STEP`. */
  readonly vary: readonly string[];
  /** Changes made before those that are varied. */
  readonly set?: readonly string[];
}

export interface Sweep {
  /** The odds at each value. In a grid, the second stat varies fastest. */
  readonly points: readonly Proposal[];
}

/** Turns a range's ends into plain numbers to step between. `amountAt` turns one back into an `Amount`. */
function readEnds(
  stat: Stat,
  from: Amount,
  to: Amount,
): { ends: number[]; amountAt(position: number): Amount } | undefined {
  const [first, last] = [from, to].map(({ notation = "" }) => parseToHit(notation));
  if (first && last && first.form === last.form && first.sides === last.sides) {
    const amountAt = (faces: number): Amount => ({
      kind: "set",
      value: faces / first.sides,
      notation: formatToHit({ ...first, faces }),
    });
    return { ends: [first.faces, last.faces].sort((a, b) => a - b), amountAt };
  }
  // In -2..2 the upper end has no sign, but it is meant as a shift, like the lower end.
  const isAlike = from.kind === to.kind || (from.kind === "shift" && to.kind === "set");
  if (!isAlike || from.notation || to.notation) return undefined;
  const unit = from.kind === "set" && kindOfStat(stat).form === "share" ? 100 : 1;
  return {
    ends: [from.value * unit, to.value * unit],
    amountAt: (position) => ({ kind: from.kind, value: withoutFloatError(position / unit) }),
  };
}

/** The changes that `SIDE[:SHIP]:STAT=FROM..TO/STEP` runs through. The step is 1, or 1%, unless given. */
export function parseRange(text: string, names?: SideNames): Change[] {
  const { parameter, value = "" } = splitSetting(text, names);
  const { stat } = parameter;
  // An accuracy such as 1/6..5/6 has slashes of its own, and then needs no step.
  const [, fromText, toText, stepText] =
    /^(\d+\/\d+)\.\.(\d+\/\d+)$/.exec(value) ?? /^([^/]+?)\.\.([^/]+)(?:\/(.+))?$/.exec(value) ?? [];
  if (!toText)
    throw new FleetError(`"${text}" needs a range, as in ${formatParameter(parameter)}=80%..120%/5%.`);
  const first = parseAmount(stat, fromText);
  const range = readEnds(
    stat,
    first,
    parseAmount(stat, first.kind === "shift" ? toText.replace(/^(?=\d+(\.\d+)?$)/, "+") : toText),
  );
  if (!range || (stepText && stepText.endsWith("%") !== toText.endsWith("%"))) {
    throw new FleetError(
      `In "${text}", put a percent sign on every number or on none. For dice, give a range of steps, as in -2..+2.`,
    );
  }
  const isFraction =
    first.kind === "set" && !first.notation && kindOfStat(stat).form === "share" && !toText.endsWith("%");
  const stepSize = stepText ? parseDecimal(stepText.replace("%", "").trim()) * (isFraction ? 100 : 1) : 1;
  const [from, to, step] = [...range.ends, stepSize].map((number) => Math.round(number * PARTS_PER_PERCENT));
  const needsWhole =
    first.notation || (first.kind !== "percent" && ["whole", "dice"].includes(kindOfStat(stat).form));
  if (from > to || !(step > 0) || (needsWhole && !Number.isInteger(stepSize)))
    throw new FleetError(
      `"${text}" must go from small to large, by a ${needsWhole ? "whole " : ""}step above 0.`,
    );
  const length = Math.floor((to - from) / step) + 1;
  if (length > MAX_POINTS)
    throw new FleetError(
      `"${text}" has ${length} values. A sweep has at most ${MAX_POINTS}: take a larger step.`,
    );
  return Array.from({ length }, (_, index) => ({
    ...parameter,
    ...range.amountAt((from + index * step) / PARTS_PER_PERCENT),
  }));
}

/** The odds at every value of one stat, or at every pair of values of two. */
export function sweepOdds(given: Matchup, { vary, set = [], seed, onProgress }: SweepQuery): Sweep {
  if (vary.length < 1 || vary.length > 2) throw new FleetError("A sweep varies one stat, or two for a grid.");
  const matchup = changeMatchup(given, set);
  const [first, second] = vary.map((text) => parseRange(text, matchup.names));
  const size = first.length * (second?.length ?? 1);
  if (size > MAX_POINTS)
    throw new FleetError(
      `That grid has ${size} points. A sweep has at most ${MAX_POINTS}: take larger steps.`,
    );
  const grid = first.flatMap((change) => second?.map((other) => [change, other]) ?? [[change]]);
  for (const change of grid[0]) checkParameter(change, ruleOf(matchup));
  const base = matchup.rosters;
  // Above `POINTS_TIMED` points, the total time grows with the grid, so that each point stays accurate.
  const search = new OddsSearch(Math.min(size, POINTS_TIMED), seed);
  // Apply the last point first, so that a range that ends out of bounds throws before any work is done.
  grid[size - 1].reduce(applyChange, base);
  const points = grid.map((changes, index) => {
    onProgress?.(index / size);
    const odds = search.compare({ ...matchup, rosters: changes.reduce(applyChange, base) });
    return { set: [...set, ...changes.map(formatChange)], ...chancesIn(odds) };
  });
  return { points };
}
