import { sum } from "d3-array";
import { type BySide, bySide, enemyOf, SIDES, type Side } from "../../ship.ts";
import { DamageTrack } from "./damage-track.ts";
import type { Profile } from "./profile.ts";
import { NEGLIGIBLE, TrackVector } from "./track-vector.ts";
import type { Work } from "./work.ts";

/** The most entries that a chain's tables may hold in all. They take 240 MB. */
const MAX_ENTRIES = 30_000_000;

/** A table of chances. In each row, only the entries from `firsts[row]` to `lasts[row]` can be above 0. */
class Grid {
  readonly values: Float64Array;
  readonly firsts: Int32Array;
  readonly lasts: Int32Array;

  constructor(
    rows: number,
    readonly width: number,
  ) {
    this.values = new Float64Array(rows * width);
    this.firsts = new Int32Array(rows);
    this.lasts = new Int32Array(rows).fill(-1);
  }

  setRow(row: number, { values, first, last }: TrackVector): void {
    this.firsts[row] = first;
    this.lasts[row] = Math.min(last, this.width - 1);
    for (let state = first; state <= this.lasts[row]; state++)
      this.values[row * this.width + state] = values[state];
  }

  get isEmpty(): boolean {
    return this.lasts.every((last, row) => last < this.firsts[row]);
  }
}

/** Called with the chance that the battle stops with these numbers of ships lost. */
export type OnStop = (rebelsLost: number, imperialsLost: number, chance: number) => void;

/**
 * A battle between two fixed teams, as a Markov chain. A state is a pair: each side's state on its
 * `DamageTrack`. A round advances both sides at once, each by the fire of the other's surviving ships.
 *
 * Trying every pair of moves from every state would take too long, so the results are built for one Rebel
 * state, a "row", at a time. Each earlier row is weighted by its chance of moving to that row, and then the
 * fire of the earlier row's Rebel ships is applied. An earlier row has all the ships of a later one and
 * perhaps more, so one pass through the ships serves all the rows, as in Horner's rule for polynomials.
 */
export class BattleChain {
  /** The expected number of rounds, once the chain has been run. */
  rounds = 0;
  readonly #tracks: BySide<DamageTrack>;
  /** The row that is being built: a chance for each Imperial state. */
  readonly #row: TrackVector;
  /** Scratch space for `#findArrivals`: each Rebel state's chance of moving to the row being built. */
  readonly #column: TrackVector;
  /** A copy of `#column` for each number of Imperial ships lost. */
  readonly #arrivals: Grid;
  /** By number of Imperial ships lost: the chance that a round moves the Rebels off this row, or doesn't. */
  readonly #leaving: Float64Array;
  readonly #staying: Float64Array;
  /** At `state * rebels + ship`: the chance that this Rebel ship has just caused this Imperial state. */
  readonly #landed: Float64Array;
  readonly #stepsPerPass: number;
  /** The row that `#arrivals` was last worked out for, and the first state that can reach that row. */
  #arrivalsFor = { row: -1, earliest: 0 };
  #hasDropped = false;

  constructor(
    teams: BySide<readonly Profile[]>,
    readonly work: Work,
    readonly onStop: OnStop,
  ) {
    const [rebels, imperials] = [teams.rebel.length, teams.imperial.length];
    work.check((rebels * imperials * (rebels + imperials)) / 2);
    this.#tracks = bySide((side) => new DamageTrack(teams[side], teams[enemyOf(side)], work));
    const [rows, columns] = SIDES.map((side) => this.#tracks[side].destroyed + 1);
    const entries = 2 * rows * columns + rows * imperials + columns * rebels;
    const movesOn = (side: Side): number =>
      sum(this.#tracks[side].enemyFire, ({ stay, to }) => stay.length + to.length);
    this.#stepsPerPass = (rows * (movesOn("rebel") + 2 * movesOn("imperial") + rows * columns)) / 2;
    work.check(entries > MAX_ENTRIES ? Number.POSITIVE_INFINITY : this.#stepsPerPass);
    this.#row = new TrackVector(columns);
    this.#column = new TrackVector(rows);
    this.#arrivals = new Grid(imperials, rows);
    this.#leaving = new Float64Array(imperials);
    this.#staying = new Float64Array(imperials);
    this.#landed = new Float64Array(columns * rebels);
  }

  /** Whether any chance was dropped as negligible. If so, an ending with a chance of 0 may still happen. */
  get hasDropped(): boolean {
    return this.#hasDropped || this.#row.hasDropped || this.#column.hasDropped;
  }

  /** Fights until a side is destroyed or nothing can change. */
  runToTheEnd(onProgress?: (share: number) => void): void {
    this.work.spend(this.#stepsPerPass);
    const { destroyed } = this.#tracks.rebel;
    // For each state, the expected number of rounds that begin in it.
    const visits = this.#newGrid();
    for (let row = 0; row <= destroyed; row++) {
      onProgress?.(row / destroyed);
      this.#gather(visits, row);
      if (row === 0) this.#startBattle();
      if (row < destroyed) this.#repeatRounds(row);
      this.rounds += this.#finishRow(visits, row);
    }
  }

  /** Fights at most `rounds` rounds. */
  runFor(rounds: number, onProgress?: (share: number) => void): void {
    const { rebel, imperial } = this.#tracks;
    let [before, after] = [this.#newGrid(), this.#newGrid()];
    this.#startBattle();
    let stillFighting = this.#finishRow(before, 0);
    for (let round = 0; round < rounds && !before.isEmpty; round++) {
      onProgress?.(round / rounds);
      this.work.spend(this.#stepsPerPass);
      this.rounds += stillFighting;
      stillFighting = 0;
      for (let row = 0; row <= rebel.destroyed; row++) {
        this.#gather(before, row);
        stillFighting += this.#finishRow(after, row);
      }
      [before, after] = [after, before];
    }
    for (let row = 0; row < rebel.destroyed; row++)
      for (let state = before.firsts[row]; state <= before.lasts[row]; state++)
        this.onStop(rebel.lost[row], imperial.lost[state], before.values[row * before.width + state]);
  }

  /** A row for each Rebel state and a column for each Imperial one, except each side's `destroyed` state. */
  #newGrid(): Grid {
    return new Grid(this.#tracks.rebel.destroyed, this.#tracks.imperial.destroyed);
  }

  #startBattle(): void {
    this.#row.include(0, 0);
    this.#row.values[0] = 1;
  }

  /** Fills `#arrivals`, `#leaving` and `#staying` for this row. */
  #findArrivals(row: number): void {
    const { enemyFire } = this.#tracks.rebel;
    const column = this.#column;
    const imperials = enemyFire.length;
    column.clear();
    column.include(row, row);
    column.values[row] = 1;
    let [earliest, leaving] = [row, 0];
    // Each pass adds one Imperial ship, which fires before those that `column` already accounts for.
    for (let lost = imperials - 1; lost >= 0; lost--) {
      const fire = enemyFire[lost];
      column.backward(fire);
      leaving = fire.leave[row] + fire.stay[row] * leaving;
      this.#leaving[lost] = leaving;
      this.#staying[lost] = column.values[row];
      earliest = Math.min(earliest, column.first);
      this.#arrivals.setRow(lost, column);
    }
    this.#arrivalsFor = { row, earliest };
  }

  /** Plays one round from the chances in `source`. The results with the Rebels on `row` go into `#row`. */
  #gather(source: Grid, row: number): void {
    const { rebel, imperial } = this.#tracks;
    const sum = this.#row;
    // If every hit moves one state, only the distance between rows matters, so `#arrivals` can be reused.
    const model = rebel.isUniform && row < rebel.destroyed ? rebel.destroyed - 1 : row;
    if (this.#arrivalsFor.row !== model) this.#findArrivals(model);
    const earliest = Math.max(0, this.#arrivalsFor.earliest - (model - row));
    let nextToFire = rebel.lost[earliest];
    for (let from = earliest; from <= Math.min(row, rebel.destroyed - 1); from++) {
      // Rebel ships that are lost by row `from` fire only in the earlier rows, so apply their fire before
      // this row is added.
      while (nextToFire < rebel.lost[from]) sum.forward(imperial.enemyFire[nextToFire++]);
      this.#addWeighted(source, from, from + model - row);
    }
    while (nextToFire < imperial.enemyFire.length) sum.forward(imperial.enemyFire[nextToFire++]);
  }

  /** Adds row `from` of a grid to `#row`, weighting each entry by its chance in `column` of `#arrivals`. */
  #addWeighted({ values, firsts, lasts, width }: Grid, from: number, column: number): void {
    if (lasts[from] < firsts[from]) return;
    const { lost } = this.#tracks.imperial;
    const sum = this.#row.values;
    const arrivals = this.#arrivals;
    let first = width;
    let last = -1;
    for (let state = firsts[from]; state <= lasts[from]; state++) {
      const imperialsLost = lost[state];
      if (column < arrivals.firsts[imperialsLost] || column > arrivals.lasts[imperialsLost]) continue;
      const chance = values[from * width + state] * arrivals.values[imperialsLost * arrivals.width + column];
      if (chance < NEGLIGIBLE) {
        this.#hasDropped ||= chance > 0;
        continue;
      }
      sum[state] += chance;
      first = Math.min(first, state);
      last = state;
    }
    if (last >= 0) this.#row.include(first, last);
  }

  /**
   * Accounts for the rounds in which the Rebels take no damage, and so stay on this row. If neither side
   * takes damage, the state repeats, and the repeats are summed as a geometric series. Afterwards `#row`
   * holds the expected number of rounds that begin in each state.
   */
  #repeatRounds(row: number): void {
    const { rebel, imperial } = this.#tracks;
    const { values } = this.#row;
    const [landed, rebels] = [this.#landed, imperial.enemyFire.length];
    const firstShip = rebel.lost[row];
    let furthest = -1;
    for (let state = this.#row.first; state <= Math.max(furthest, this.#row.last); state++) {
      const unharmed = state < imperial.destroyed ? this.#staying[imperial.lost[state]] : 0;
      if (state > furthest && values[state] * unharmed < NEGLIGIBLE) {
        this.#hasDropped ||= values[state] * unharmed > 0;
        continue;
      }
      let [arriving, staying, moving] = [0, 1, 0];
      for (let ship = firstShip; ship < rebels; ship++) {
        const { stay, leave } = imperial.enemyFire[ship];
        arriving = arriving * stay[state] + landed[state * rebels + ship];
        moving += staying * leave[state];
        staying *= stay[state];
      }
      values[state] += arriving;
      const changing =
        state < imperial.destroyed ? this.#leaving[imperial.lost[state]] + unharmed * moving : 1;
      if (changing === 0) this.onStop(firstShip, imperial.lost[state], values[state]);
      values[state] = changing === 0 ? 0 : values[state] / changing;
      furthest = Math.max(furthest, this.#fireFrom(state, values[state] * unharmed, firstShip));
    }
    this.#row.include(this.#row.first, furthest);
  }

  /** Fires each Rebel ship at `state`, whose chance is `starting`. Returns the furthest state reached. */
  #fireFrom(state: number, starting: number, firstShip: number): number {
    const { enemyFire } = this.#tracks.imperial;
    const [landed, rebels] = [this.#landed, enemyFire.length];
    let [here, furthest] = [starting, -1];
    for (let ship = firstShip; ship < rebels; ship++) {
      const { stay, starts, to, chance } = enemyFire[ship];
      if (here < NEGLIGIBLE) this.#hasDropped ||= here > 0;
      else {
        for (let move = starts[state]; move < starts[state + 1]; move++) {
          landed[to[move] * rebels + ship] += here * chance[move];
          furthest = Math.max(furthest, to[move]);
        }
      }
      here = here * stay[state] + landed[state * rebels + ship];
      landed[state * rebels + ship] = 0;
    }
    return furthest;
  }

  /** Sends the finished battles in `#row` to `onStop`. Stores the rest in `grid`, and returns their sum. */
  #finishRow(grid: Grid, row: number): number {
    const { rebel, imperial } = this.#tracks;
    const { values, first, last } = this.#row;
    let stillFighting = 0;
    for (let state = first; state <= last; state++) {
      if (row < rebel.destroyed && state < imperial.destroyed) stillFighting += values[state];
      else this.onStop(rebel.lost[row], imperial.lost[state], values[state]);
    }
    if (row < rebel.destroyed) grid.setRow(row, this.#row);
    this.#row.clear();
    return stillFighting;
  }
}
