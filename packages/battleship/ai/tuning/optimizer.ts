import { CholeskyDecomposition, Matrix as Dense, inverse } from "ml-matrix";
import { inWholeTiles, Matrices, type Matrix, repeated, transposed } from "../src/expert/matrices.ts";
import type { Layers } from "../src/expert/network.ts";
import type { Weights } from "./learner.ts";

const MOMENTUM = 0.9;
const SCALE_MEMORY = 0.995;
/** Added to each input's variance, to limit how far whitening magnifies a nearly redundant input. */
const LEAST_VARIANCE = 0.003;
/** Whitened inputs are larger than the plain ones, so they take smaller steps. */
const WHITENED_STEP = 0.4;
const DECIMALS = 4;

/**
 * The whitening matrix for `samples`. It maps an input vector, prefixed by a 1 for the bias, to uncorrelated
 * values of variance 1.
 */
function whiteningOf(samples: readonly (readonly number[])[]): number[] {
  const moments = new Dense(samples.map((sample) => [1, ...sample])).gram().div(samples.length);
  moments.add(Dense.eye(moments.rows).mul(LEAST_VARIANCE));
  return inverse(new CholeskyDecomposition(moments).lowerTriangularMatrix).to1DArray();
}

/**
 * Holds a network's weights, and updates them with Adam. Many features are nearly collinear, and their
 * differences are what matter, so the first layer is updated as if its inputs had been whitened.
 */
export class Optimizer {
  readonly weights: Weights;
  readonly #widths: readonly number[];
  readonly #gradients: Weights;
  readonly #means: Weights;
  readonly #meanSquares: Weights;
  #steps = 0;
  readonly #matrices = new Matrices();
  readonly #whitening: Matrix;
  readonly #given: Matrix;
  readonly #product: Matrix;
  readonly #zeros: Matrix;

  constructor(
    readonly start: Layers,
    samples: readonly (readonly number[])[],
  ) {
    this.#widths = start.map(([biases]) => inWholeTiles(biases.length));
    this.weights = start.map((rows, depth) =>
      Float32Array.from(rows.flatMap((row) => [...row, ...Array(this.#widths[depth] - row.length).fill(0)])),
    );
    const zeros = (): Weights => this.weights.map(({ length }) => new Float32Array(length));
    [this.#gradients, this.#means, this.#meanSquares] = [zeros(), zeros(), zeros()];

    const [rows, cols] = [start[0].length, this.#widths[0]];
    this.#whitening = this.#matrices.add(rows, rows);
    this.#given = this.#matrices.add(rows, cols);
    this.#product = this.#matrices.add(rows, cols);
    this.#zeros = repeated(this.#matrices.add(1, cols), rows);
    this.#matrices.numbersOf(this.#whitening).set(whiteningOf(samples));
  }

  add(gradients: Weights): void {
    for (const [depth, layer] of gradients.entries()) addTo(this.#gradients[depth], layer, 1);
  }

  /** Applies the gradients accumulated since the last step. */
  step(rate: number): void {
    this.#steps++;
    const size = (rate * Math.sqrt(1 - SCALE_MEMORY ** this.#steps)) / (1 - MOMENTUM ** this.#steps);
    for (const [depth, gradients] of this.#gradients.entries()) {
      if (depth > 0) addTo(this.weights[depth], this.#toMoves(depth, gradients), size);
      else {
        const moves = this.#toMoves(depth, this.#times(this.#whitening, gradients));
        addTo(this.weights[depth], this.#times(transposed(this.#whitening), moves), size * WHITENED_STEP);
      }
      gradients.fill(0);
    }
  }

  stored(): Layers {
    return this.start.map((rows, depth) =>
      rows.map((row, input) =>
        row.map((_, unit) =>
          Number(this.weights[depth][input * this.#widths[depth] + unit].toFixed(DECIMALS)),
        ),
      ),
    );
  }

  /** Adam's update: replaces each gradient with its running mean divided by its running root mean square. */
  #toMoves(depth: number, gradients: Float32Array): Float32Array {
    const [means, meanSquares] = [this.#means[depth], this.#meanSquares[depth]];
    for (let index = 0; index < gradients.length; index++) {
      means[index] += (1 - MOMENTUM) * (gradients[index] - means[index]);
      meanSquares[index] += (1 - SCALE_MEMORY) * (gradients[index] ** 2 - meanSquares[index]);
      gradients[index] = means[index] / (Math.sqrt(meanSquares[index]) + 1e-6);
    }
    return gradients;
  }

  #times(square: Matrix, numbers: Float32Array): Float32Array {
    this.#matrices.numbersOf(this.#given).set(numbers);
    this.#matrices.multiply(this.#product, this.#zeros, square, this.#given);
    return this.#matrices.numbersOf(this.#product);
  }
}

function addTo(sums: Float32Array, amounts: Float32Array, scale: number): void {
  for (let index = 0; index < sums.length; index++) sums[index] += scale * amounts[index];
}
