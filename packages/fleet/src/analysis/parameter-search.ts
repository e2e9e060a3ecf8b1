import type { Chances } from "../chances.ts";
import { chancesIn, FAIR_WITHIN, isFair, rebelShare } from "../chances.ts";
import { FleetError } from "../fleet-error.ts";
import { countOf, enemyOf, leastOf, type Ship, totalCount } from "../ship.ts";
import type { Matchup } from "../teams.ts";
import { applyChange, type Change, changedStat, type Parameter, shipsUnder, statOf } from "./change.ts";
import { battleOdds } from "./odds.ts";

/** A search goes outward from the present value by these factors. */
const LADDERS = [
  [0.9, 0.75, 0.5, 0.25, 0],
  [1.1, 1.3, 1.6, 2, 3, 5],
];
const LARGEST_FACTOR = 5;
/** A stat near 0 is searched as far as one of this size would be. */
const LEAST_BASE = 4;
/** A ladder is given up once it has led this much further from the target. */
const WRONG_WAY = 0.05;
const MOST_VALUES_SCANNED = 600;
const MOST_DOUBLINGS = 4;
const TENTHS = 10;

export interface Trial extends Chances {
  readonly change: Change;
  /** The root mean square, over the side's ships, of the share by which the stat moves. */
  readonly size: number;
}

/** Tries values of one parameter. Odds move in steps and not always one way, so it keeps all that it has seen. */
export class ParameterSearch {
  readonly #ships: readonly Ship[];
  /** Ships that differ in the stat move by percentages, and otherwise by the stat itself. */
  readonly #isPercent: boolean;
  readonly #present: number;
  /** By the stats that they give, since many percentages round alike. */
  readonly #trials = new Map<string, Trial>();

  constructor(
    readonly matchup: Matchup,
    readonly parameter: Parameter,
    readonly target: number,
    now: Chances,
  ) {
    this.#ships = shipsUnder(matchup.rosters, parameter);
    const stats = new Set(this.#ships.map((ship) => statOf(ship, parameter.stat)));
    this.#isPercent = stats.size > 1;
    this.#present = this.#isPercent ? 100 : [...stats][0];
    const change = this.#changeTo(this.#present);
    this.#trials.set(this.#statsAfter(change).join(), { change, ...now, size: 0 });
  }

  get trials(): Trial[] {
    return [...this.#trials.values()].sort((a, b) => a.change.value - b.change.value);
  }

  /** Climbs a ladder each way until the chance crosses the target, and then closes in on the crossing. */
  probe(): void {
    const presentGap = this.#gapAt(this.#present) as number;
    for (const ladder of LADDERS) {
      let inner = this.#present;
      for (const factor of ladder) {
        const outer = Math.max(this.#least, Math.round(Math.max(1, this.#present) * factor));
        const gap = this.#gapAt(outer);
        if (gap === undefined) break;
        if (gap * presentGap <= 0) this.#closeIn(inner, outer);
        if (gap * presentGap <= 0 || Math.abs(gap) > Math.abs(presentGap) + WRONG_WAY) break;
        inner = outer;
      }
    }
  }

  /** Tries every value from the least up, or evenly spread ones if they are too many. Returns whether it tried them all. */
  scan(onProgress?: (share: number) => void): boolean {
    const most = this.#mostThatMatters();
    const step = Math.ceil((most - this.#least + 1) / MOST_VALUES_SCANNED);
    let isWhole = step === 1;
    for (let value = this.#least; value <= most; value += step) {
      onProgress?.(value / most);
      const [inner, gap] = [this.#gapAt(Math.max(this.#least, value - step)), this.#gapAt(value)];
      if (gap === undefined) isWhole &&= value === this.#least;
      else if (inner !== undefined && inner * gap < 0) this.#closeIn(value - step, value);
    }
    return !this.#reachBeyond(most) && isWhole;
  }

  /** If nothing so far is fair and more isn't plainly worse, doubles the value a few times. Returns whether it did. */
  #reachBeyond(most: number): boolean {
    const [presentGap, lastGap = Number.NaN] = [this.#gapAt(this.#present) as number, this.#gapAt(most)];
    const isSettled = this.trials.some((trial) => isFair(trial, this.target));
    const isSaturated = this.parameter.stat === "attack" && !this.#isPercent;
    if (
      isSettled ||
      isSaturated ||
      !(lastGap * presentGap > 0) ||
      Math.abs(lastGap) > Math.abs(presentGap) + WRONG_WAY
    )
      return false;
    for (let value = 2 * most; value <= most * 2 ** MOST_DOUBLINGS; value *= 2) {
      const gap = this.#gapAt(value);
      if (gap !== undefined && gap * presentGap <= 0) this.#closeIn(value / 2, value);
      if (gap === undefined || gap * presentGap <= 0) break;
    }
    return true;
  }

  tryChange(change: Change): Trial {
    const stats = this.#statsAfter(change);
    const known = this.#trials.get(stats.join());
    const distance = ({ value }: Change): number => Math.abs(value - this.#present);
    if (known && distance(known.change) <= distance(change)) return known;
    const squares = this.#ships.reduce((sum, ship, index) => {
      const before = statOf(ship, change.stat);
      return sum + Math.max(1, countOf(ship)) * ((stats[index] - before) / Math.max(1, before)) ** 2;
    }, 0);
    const { rosters } = this.matchup;
    const odds = known ?? battleOdds({ ...this.matchup, rosters: applyChange(rosters, change) });
    const trial = { change, ...chancesIn(odds), size: Math.sqrt(squares / totalCount(rosters[change.side])) };
    this.#trials.set(stats.join(), trial);
    return trial;
  }

  get #least(): number {
    return this.#isPercent ? 0 : leastOf(this.parameter.stat);
  }

  /** An attack that destroys any enemy in one hit gains nothing by growing. */
  #mostThatMatters(): number {
    const { side, stat } = this.parameter;
    if (stat !== "attack" || this.#isPercent) return LARGEST_FACTOR * Math.max(LEAST_BASE, this.#present);
    return this.matchup.rosters[enemyOf(side)].reduce((most, { defense }) => Math.max(most, defense), 1);
  }

  #changeTo(value: number): Change {
    return { ...this.parameter, value, isPercent: this.#isPercent };
  }

  #statsAfter(change: Change): number[] {
    return this.#ships.map((ship) => changedStat(ship, change));
  }

  /** The Rebels' share less the target. There is none where the value leaves no battle that can be worked out. */
  #gapAt(value: number): number | undefined {
    try {
      return rebelShare(this.tryChange(this.#changeTo(value))) - this.target;
    } catch (error) {
      if (error instanceof FleetError) return undefined;
      throw error;
    }
  }

  /** Halves the stretch over which the chance crosses the target: in whole units, and then in tenths of a percent if that isn't fair. */
  #closeIn(from: number, to: number, parts = 1): void {
    let [inner, outer] = [from * parts, to * parts];
    const gapAt = (value: number): number => this.#gapAt(value / parts) ?? Number.NaN;
    while (Math.abs(outer - inner) > 1) {
      const middle = Math.round((inner + outer) / 2);
      if (gapAt(middle) * gapAt(inner) > 0) inner = middle;
      else outer = middle;
    }
    const isClose = Math.min(Math.abs(gapAt(inner)), Math.abs(gapAt(outer))) <= FAIR_WITHIN;
    if (!isClose && this.#isPercent && parts === 1) this.#closeIn(inner, outer, TENTHS);
  }
}
