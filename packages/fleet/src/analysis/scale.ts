import { max } from "d3-array";
import { ruleOf } from "../rules/index.ts";
import { enemyOf, hitPointsOf, type Ship } from "../ship.ts";
import { kindOfStat, nameOfStat, notationOf, type Stat } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import { type Parameter, shipsAffectedBy } from "./change.ts";
import { type Amount, presentValue } from "./changed-stat.ts";

/** A search probes the current value multiplied by each of `FACTORS`, or moved by each of `STEPS`. */
const FACTORS = [
  [0.9, 0.75, 0.5, 0.25, 0],
  [1.1, 1.3, 1.6, 2, 3, 5],
];
const STEPS = [1, 2, 4, 8, 20];
const LARGEST_FACTOR = 5;
/** In a dice game, stats up to this size change in whole steps, since rounding would undo a percentage. */
const SMALL_STAT = 20;
/** A stat below this is searched as if it were this large, so that its range isn't tiny. */
const LEAST_BASE = 4;

/** The values that a search may try for a parameter. Each has an integer "position", used for bisecting. */
export interface Scale {
  readonly kind: Amount["kind"];
  /** The position that leaves the ships unchanged. */
  readonly present: number;
  readonly least: number;
  /** The highest position that is likely to matter. */
  readonly most: number;
  /** Whether positions above `most` could still change the odds. */
  readonly isOpenEnded: boolean;
  /** Two lists of positions to probe: one going down from `present`, and one going up. */
  readonly probes: readonly (readonly number[])[];
  amountAt(position: number): Amount;
}

/** The size of one step, chosen so that the proposed values are as round as a game's own stats. */
function stepFor(ships: readonly Ship[], stat: Stat): number {
  if (stat === "cost") return ships.every(({ cost = 0 }) => Number.isInteger(cost) && cost >= 5) ? 1 : 0.5;
  if (nameOfStat(stat) === "vs") return 25;
  return stat === "accuracy" && !ships.some((ship) => notationOf(ship, stat)) ? 5 : 1;
}

function shiftScale(ships: readonly Ship[], stat: Stat): Scale {
  const [step, most] = [stepFor(ships, stat), STEPS[STEPS.length - 1]];
  return {
    kind: "shift",
    present: 0,
    least: -most,
    most,
    isOpenEnded: stat === "cost",
    probes: [STEPS.map((steps) => -steps), STEPS],
    amountAt: (position) => ({ kind: "shift", value: position * step }),
  };
}

/**
 * An attack, defense or count without dice is searched by value, or by percentage if the ships differ in it.
 * Any other stat is too small or too coarse for percentages, so it is searched in steps.
 */
export function scaleFor(matchup: Matchup, parameter: Parameter): Scale {
  const { rosters } = matchup;
  const { side, stat } = parameter;
  const ships = shipsAffectedBy(rosters, parameter);
  const isPlain =
    ["attack", "defense", "count"].includes(stat) && !ships.some((ship) => notationOf(ship, stat));
  const values = new Set(ships.map((ship) => presentValue(ship, stat)));
  const areSmall =
    ruleOf(matchup).hasRounds && values.size > 1 && [...values].every((value) => value <= SMALL_STAT);
  if (!isPlain || areSmall) return shiftScale(ships, stat);
  const kind = values.size > 1 ? "percent" : "set";
  const [present, least] = kind === "percent" ? [100, 0] : [[...values][0], kindOfStat(stat).least];
  // An attack gains nothing once it destroys any enemy in one hit, unless a `vs` multiplier can reduce it.
  const isCapped = stat === "attack" && kind === "set" && !ships.some(({ vs }) => vs);
  const overkill = max(rosters[enemyOf(side)], (ship) => hitPointsOf(ship) + (ship.armor ?? 0)) ?? 1;
  return {
    kind,
    present,
    least,
    most: isCapped ? overkill : LARGEST_FACTOR * Math.max(LEAST_BASE, present),
    isOpenEnded: !isCapped,
    probes: FACTORS.map((factors) =>
      factors.map((factor) => Math.max(least, Math.round(Math.max(1, present) * factor))),
    ),
    amountAt: (value) => ({ kind, value }),
  };
}
