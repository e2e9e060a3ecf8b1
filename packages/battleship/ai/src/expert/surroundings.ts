import type { BeliefState } from "./belief-state.ts";
import type { SearchPlan } from "./search-plan.ts";

/**
 * A ring is an offset from a square, with its rotations by 90°. Summing over a ring gives a feature that
 * doesn't change when the board is rotated or mirrored.
 */
const RINGS = {
  beside: [[0, 1]],
  diagonal: [[1, 1]],
  twoAway: [[0, 2]],
  knight: [
    [1, 2],
    [2, 1],
  ],
  twoDiagonal: [[2, 2]],
  threeAway: [[0, 3]],
};
const MARGIN = 3;
const PLANES = ["Open", "Hits", "Chance", "Density1", "Kept1", "Density2"];

export const SURROUNDING_FEATURES = Object.keys(RINGS).flatMap((ring) => PLANES.map((plane) => ring + plane));

/** Features of the squares around a shot. They show how much its answer would reveal about that area. */
export class Surroundings {
  readonly #width: number;
  /** The board with an empty margin. Each square has one value for each of `PLANES`, stored side by side. */
  readonly #planes: Float64Array;
  /** For each ring, its offsets into `#planes`. */
  readonly #offsets: number[][];

  constructor(
    readonly beliefState: BeliefState,
    readonly plans: readonly SearchPlan[],
  ) {
    const { rows, cols } = beliefState.rules;
    const width = cols + 2 * MARGIN;
    this.#width = width;
    this.#planes = new Float64Array((rows + 2 * MARGIN) * width * PLANES.length);
    this.#offsets = Object.values(RINGS).map((steps) =>
      steps
        .flatMap(([down, right]) => [down * width + right, right * width - down])
        .map((squares) => squares * PLANES.length),
    );
  }

  update(): void {
    const { belief, candidates, rules } = this.beliefState;
    const [first, second] = this.plans;
    const planes = this.#planes;
    for (let row = 0, cell = 0; row < rules.rows; row++) {
      let next = this.#placeOf(row, 0);
      for (let col = 0; col < rules.cols; col++, cell++) {
        const chance = candidates.isHit[cell] ? 0 : belief.chance(cell);
        planes[next++] = chance > 0 ? 1 : 0;
        planes[next++] = candidates.isHit[cell];
        planes[next++] = 2 * chance;
        planes[next++] = first.density(cell);
        planes[next++] = first.kept(cell);
        planes[next++] = second.density(cell);
      }
    }
  }

  describe(row: number, col: number, into: Float32Array, start: number): void {
    const planes = this.#planes;
    const centre = this.#placeOf(row, col);
    let next = start;
    for (const ring of this.#offsets) {
      const share = 0.5 / ring.length;
      for (let at = centre; at < centre + PLANES.length; at++) {
        let sum = 0;
        for (let step = 0; step < ring.length; step++)
          sum += planes[at + ring[step]] + planes[at - ring[step]];
        into[next++] = share * sum;
      }
    }
  }

  #placeOf(row: number, col: number): number {
    return ((row + MARGIN) * this.#width + col + MARGIN) * PLANES.length;
  }
}
