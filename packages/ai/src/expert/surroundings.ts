import { countPlacements } from "../simple/density.ts";
import type { Sight } from "./sight.ts";

/** Steps from a square, by ring. Summing over a ring makes a convolution that no turn or mirror of the board changes. */
const RINGS = {
  beside: [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ],
  diagonal: [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ],
  beyond: [
    [0, 2],
    [2, 0],
    [0, -2],
    [-2, 0],
  ],
};
const MARGIN = 2;
const PLANES = ["Chance", "Open", "Hits"];

export const SURROUNDING_FEATURES = [
  "placements",
  ...Object.keys(RINGS).flatMap((ring) => PLANES.map((plane) => ring + plane)),
];

/** What lies around a shot, and so what its answer would tell of other squares. */
export class Surroundings {
  readonly #width: number;
  /** The board with an empty margin, and each square's planes side by side. */
  readonly #planes: Float64Array;
  readonly #offsets: number[][];
  #placements: ArrayLike<number> = [];
  #mostPlacements = 1;

  constructor(readonly sight: Sight) {
    const { rows, cols } = sight.rules;
    this.#width = cols + 2 * MARGIN;
    this.#planes = new Float64Array((rows + 2 * MARGIN) * this.#width * PLANES.length);
    this.#offsets = Object.values(RINGS).map((steps) =>
      steps.map(([down, right]) => (down * this.#width + right) * PLANES.length),
    );
  }

  update(): void {
    const { belief, candidates, cells } = this.sight;
    this.#placements = countPlacements(candidates);
    this.#mostPlacements = Math.max(1, ...cells.map((cell) => this.#placements[cell]));
    for (let cell = 0; cell < candidates.isHit.length; cell++) {
      const at = this.#placeOf(cell);
      const chance = candidates.isHit[cell] ? 0 : belief.chance(cell);
      this.#planes[at] = chance;
      this.#planes[at + 1] = chance > 0 ? 0.5 : 0;
      this.#planes[at + 2] = candidates.isHit[cell];
    }
  }

  describe(cell: number, into: Float64Array, start: number): void {
    const [planes, centre] = [this.#planes, this.#placeOf(cell)];
    let next = start;
    into[next++] = this.#placements[cell] / this.#mostPlacements - 1;
    for (const [a, b, c, d] of this.#offsets) {
      for (let at = centre; at < centre + PLANES.length; at++)
        into[next++] = (planes[at + a] + planes[at + b] + planes[at + c] + planes[at + d]) / 2;
    }
  }

  #placeOf(cell: number): number {
    const { cols } = this.sight.rules;
    return ((Math.floor(cell / cols) + MARGIN) * this.#width + (cell % cols) + MARGIN) * PLANES.length;
  }
}
