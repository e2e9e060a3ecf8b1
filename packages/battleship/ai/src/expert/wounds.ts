import { addUnder, type Grid, type ShipShape } from "@flotilla/engine";
import { hitsUnder } from "../inference/candidates.ts";
import type { BeliefState } from "./belief-state.ts";

export const SIZE_CLASSES = ["UpTo2", "Of3", "Of4", "Over4"];

export const sizeClassOf = ({ size }: ShipShape): number =>
  Math.min(SIZE_CLASSES.length - 1, Math.max(0, size - 2));

/** What a shot would do to the ships that have been hit. */
export class Wounds {
  /** The expected number of ships that are hit but not sunk. */
  ships = 0;
  /** For each cell, the chance that a shot there sinks a ship. */
  readonly sinks: Float64Array;
  /** `bySize[sizeClass][cell]` is the chance that a damaged ship of that size class covers the cell. */
  readonly bySize: readonly Float64Array[];

  constructor({ rows, cols }: Grid) {
    this.sinks = new Float64Array(rows * cols);
    this.bySize = SIZE_CLASSES.map(() => new Float64Array(rows * cols));
  }

  update({ belief, candidates }: BeliefState): void {
    const { sinks, bySize } = this;
    let wounded = 0;
    sinks.fill(0);
    for (const chances of bySize) chances.fill(0);
    for (const { ships, coveringChance, density } of belief.groups) {
      const { covering, shape } = ships;
      const ofSize = bySize[sizeClassOf(shape)];
      if (shape.size === 1) for (let cell = 0; cell < sinks.length; cell++) sinks[cell] += density[cell];
      for (let index = 0; index < covering.length; index++) {
        const untried = shape.size - hitsUnder(covering[index], candidates);
        if (untried === 0) continue;
        wounded += coveringChance[index];
        addUnder(covering[index], ofSize, coveringChance[index]);
        if (untried === 1) addUnder(covering[index], sinks, coveringChance[index]);
      }
    }
    this.ships = wounded;
  }
}
