import type { Transitions } from "./damage-track.ts";

/** Chances below this are dropped. At 400 ships a side, all that is dropped adds up to less than 1e-10. */
export const NEGLIGIBLE = 1e-16;

/** A number for each state of a damage track. Only those from `first` to `last` can be above 0. */
export class TrackVector {
  readonly values: Float64Array;
  first: number;
  last = -1;
  /** Whether a chance above 0 has ever been dropped as negligible. */
  hasDropped = false;

  constructor(states: number) {
    this.values = new Float64Array(states);
    this.first = states;
  }

  clear(): void {
    this.values.fill(0, this.first, this.last + 1);
    this.first = this.values.length;
    this.last = -1;
  }

  /** Widens the vector's range to include `first` to `last`. Call it whenever values there are set. */
  include(first: number, last: number): void {
    this.first = Math.min(this.first, first);
    this.last = Math.max(this.last, last);
  }

  /** Given the chance of being in each state, replaces it with the chance after one ship has fired. */
  forward({ stay, starts, to, chance, reach }: Transitions): void {
    const { values, first, last } = this;
    if (last < first) return;
    // States only move forward, so working from the last lets this be done in place.
    for (let state = last; state >= first; state--) {
      const value = values[state];
      values[state] = value * stay[state];
      for (let move = starts[state], end = starts[state + 1]; move < end; move++)
        values[to[move]] += value * chance[move];
    }
    this.last = Math.min(values.length - 1, last + reach);
    this.trim();
  }

  /** Steps each state's chance of reaching a goal back, from just after one ship fires to just before. */
  backward({ stay, starts, to, chance, reach }: Transitions): void {
    const { values, last } = this;
    if (last < this.first) return;
    this.first = Math.max(0, this.first - reach);
    for (let state = this.first; state <= last; state++) {
      let value = values[state] * stay[state];
      for (let move = starts[state], end = starts[state + 1]; move < end; move++)
        value += values[to[move]] * chance[move];
      values[state] = value;
    }
    this.trim();
  }

  trim(): void {
    while (this.first <= this.last && this.values[this.first] < NEGLIGIBLE) this.#drop(this.first++);
    while (this.first <= this.last && this.values[this.last] < NEGLIGIBLE) this.#drop(this.last--);
    if (this.first > this.last) this.clear();
  }

  #drop(state: number): void {
    this.hasDropped ||= this.values[state] > 0;
    this.values[state] = 0;
  }
}
