import { sort, sum } from "d3-array";
import { type Chances, chancesIn, FAIR_WITHIN, isFair, rebelShare } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { countOf, type Ship, totalCount } from "../ship.ts";
import { formatStat, kindOfStat, statText } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import { applyChange, type Change, type Parameter, shipsAffectedBy } from "./change.ts";
import { changedStat, presentValue } from "./changed-stat.ts";
import type { OddsSearch } from "./estimate.ts";
import { type Scale, scaleFor } from "./scale.ts";

/** The search abandons a direction once the gap between the chance and the target has grown by this much. */
const WRONG_WAY = 0.05;
export const MOST_VALUES_SCANNED = 600;
const MOST_DOUBLINGS = 4;
const TENTHS = 10;
/** Chances that differ by less than this are the same. */
export const ROUNDING_ERROR = 1e-9;

export interface Trial extends Chances {
  readonly change: Change;
  /** The size of the change: the root mean square of the stat's relative change, over the side's ships. */
  readonly size: number;
}

/** Tries values of one parameter. It keeps every trial, because the odds are neither smooth nor monotonic. */
export class ParameterSearch {
  readonly #ships: readonly Ship[];
  readonly #scale: Scale;
  /** Keyed by the ships' resulting stats, because many different percentages round to the same stats. */
  readonly #trials = new Map<string, Trial>();
  /** The result of `#gapAt` at each position that has been tried. */
  readonly #gaps = new Map<number, number>();

  constructor(
    readonly matchup: Matchup,
    readonly parameter: Parameter,
    readonly target: number,
    now: Chances,
    readonly odds: OddsSearch,
  ) {
    this.#ships = shipsAffectedBy(matchup.rosters, parameter);
    this.#scale = scaleFor(matchup, parameter);
    const change = this.#changeAt(this.#scale.present);
    this.#trials.set(this.#keyOf(change), { change, ...now, size: 0 });
  }

  get trials(): Trial[] {
    return [...this.#trials.values()].sort((a, b) => a.change.value - b.change.value);
  }

  /** Steps down and up from the current value until the chance crosses the target, and then bisects. */
  probe(): void {
    const { present, probes } = this.#scale;
    const presentGap = this.#gapAt(present) as number;
    for (const positions of probes) {
      let inner = present;
      for (const outer of positions) {
        const gap = this.#gapAt(outer);
        if (gap === undefined) break;
        if (gap * presentGap <= 0) this.#bisect(inner, outer);
        if (gap * presentGap <= 0 || Math.abs(gap) > Math.abs(presentGap) + WRONG_WAY) break;
        inner = outer;
      }
    }
  }

  /** Looks for a smaller change with the same odds as the best, as when attacks of 5 and 6 both kill in one hit. */
  findGentlestOfBest(): void {
    const { present } = this.#scale;
    const [[best, bestGap]] = sort(
      this.#gaps,
      ([, gap]) => Math.round(Math.abs(gap) / ROUNDING_ERROR),
      ([position]) => Math.abs(position - present),
    );
    let [inner, outer] = [present, best];
    // The neighbour is tried first. It usually differs, which ends the search after one trial.
    let next = outer + Math.sign(inner - outer);
    while (Math.abs(outer - inner) > 1) {
      if (Math.abs((this.#gapAt(next) ?? Number.NaN) - bestGap) < ROUNDING_ERROR) outer = next;
      else inner = next;
      next = Math.round((inner + outer) / 2);
    }
  }

  /** Tries every value, or an evenly spaced subset if there are too many. Returns whether it tried all. */
  scan(onProgress?: (share: number) => void): boolean {
    const { least, most } = this.#scale;
    const step = Math.ceil((most - least + 1) / MOST_VALUES_SCANNED);
    let isWhole = step === 1;
    for (let position = least; position <= most; position += step) {
      onProgress?.((position - least) / (most - least + 1));
      const [inner, gap] = [this.#gapAt(Math.max(least, position - step)), this.#gapAt(position)];
      if (gap === undefined) isWhole &&= position === least;
      else if (inner !== undefined && inner * gap < 0) this.#bisect(position - step, position);
    }
    return !this.#reachBeyond(most) && isWhole;
  }

  tryChange(change: Change): Trial {
    const key = this.#keyOf(change);
    const known = this.#trials.get(key);
    const distance = ({ value }: Change): number => Math.abs(value - this.#scale.present);
    if (known && (change.kind !== "percent" || distance(known.change) <= distance(change))) return known;
    const { rosters } = this.matchup;
    const { stat, side } = change;
    const squares = sum(this.#ships, (ship) => {
      const before = presentValue(ship, stat);
      const base = kindOfStat(stat).form === "share" ? before || 1 : Math.max(1, before);
      return Math.max(1, countOf(ship)) * ((changedStat(ship, stat, change).value - before) / base) ** 2;
    });
    const odds = known ?? this.odds.compare({ ...this.matchup, rosters: applyChange(rosters, change) });
    const trial = { change, ...chancesIn(odds), size: Math.sqrt(squares / totalCount(rosters[side])) };
    this.#trials.set(key, trial);
    return trial;
  }

  /** Doubles `most` a few times if no value was fair and a higher one might be. Returns whether it did so. */
  #reachBeyond(most: number): boolean {
    const [presentGap, lastGap = Number.NaN] = [
      this.#gapAt(this.#scale.present) as number,
      this.#gapAt(most),
    ];
    const mayHelp = lastGap * presentGap > 0 && Math.abs(lastGap) <= Math.abs(presentGap) + WRONG_WAY;
    if (!mayHelp || !this.#scale.isOpenEnded || this.trials.some((trial) => isFair(trial, this.target)))
      return false;
    for (let position = 2 * most; position <= most * 2 ** MOST_DOUBLINGS; position *= 2) {
      const gap = this.#gapAt(position);
      if (gap !== undefined && gap * presentGap <= 0) this.#bisect(position / 2, position);
      if (gap === undefined || gap * presentGap <= 0) break;
    }
    return true;
  }

  /** The change at a position. If the ships start equal, it is a new value (`=3`), not a step (`=+1`). */
  #changeAt(position: number): Change {
    const { stat } = this.parameter;
    const amount = this.#scale.amountAt(position);
    const areAlike = this.#ships.every((ship) => statText(ship, stat) === statText(this.#ships[0], stat));
    return areAlike && amount.kind === "shift"
      ? { ...this.parameter, kind: "set", ...changedStat(this.#ships[0], stat, amount) }
      : { ...this.parameter, ...amount };
  }

  #keyOf(change: Change): string {
    return this.#ships.map((ship) => formatStat(change.stat, changedStat(ship, change.stat, change))).join();
  }

  /** The Rebels' share minus the target. It is `undefined` where the value leaves no valid battle. */
  #gapAt(position: number): number | undefined {
    try {
      const gap = rebelShare(this.tryChange(this.#changeAt(position))) - this.target;
      this.#gaps.set(position, gap);
      return gap;
    } catch (error) {
      if (error instanceof FleetError) return undefined;
      throw error;
    }
  }

  /** Finds where the chance crosses the target, to a whole step and then, if need be, to 0.1%. */
  #bisect(from: number, to: number, parts = 1): void {
    let [inner, outer] = [from * parts, to * parts];
    const gapAt = (position: number): number => this.#gapAt(position / parts) ?? Number.NaN;
    while (Math.abs(outer - inner) > 1) {
      const middle = Math.round((inner + outer) / 2);
      if (gapAt(middle) * gapAt(inner) > 0) inner = middle;
      else outer = middle;
    }
    const isClose = Math.min(Math.abs(gapAt(inner)), Math.abs(gapAt(outer))) <= FAIR_WITHIN;
    if (!isClose && this.#scale.kind === "percent" && parts === 1) this.#bisect(inner, outer, TENTHS);
  }
}
