import type { Random } from "@flotilla/random";
import { type Matrix, repeated, rowsOf, shaped, transposed } from "../src/expert/matrices.ts";
import { type Batch, type Layers, MOST_ROWS, Network } from "../src/expert/network.ts";

/** One number for each weight of each layer, in the same layout as a network's weights. */
export type Weights = readonly Float32Array[];

/** Small random weights, with a last layer of zeros. `sizes` counts the inputs, then each layer's units. */
export function freshLayers(sizes: readonly number[], random: Random): Layers {
  return sizes.slice(1).map((units, depth) => {
    const spread = depth < sizes.length - 2 ? Math.sqrt(24 / sizes[depth]) : 0;
    const row = (): number[] => Array.from({ length: units }, () => (random.fraction() - 0.5) * spread);
    return [Array(units).fill(0), ...Array.from({ length: sizes[depth] }, row)];
  });
}

/** A network that accumulates gradients by backpropagation. */
export class Learner extends Network {
  readonly #gradients = this.weights.map(({ rows, cols }) => this.matrices.add(rows, cols));
  /** Each layer's weights, transposed, without its biases. */
  readonly #backward = this.weights.map(({ rows, cols }) => this.matrices.add(cols, rows - 1));
  /** For each layer, the gradient with respect to its units' sums. */
  readonly #errors = this.weights.map(({ cols }) => this.matrices.add(MOST_ROWS, cols));
  readonly #zeros = this.matrices.add(1, Math.max(...this.weights.map(({ cols }) => cols)));
  readonly #one = this.matrices.add(1, 1);

  /** Replaces the network's weights, and clears the gradients. */
  load(weights: Weights): void {
    const { matrices } = this;
    matrices.numbersOf(this.#one)[0] = 1;
    for (const [depth, layer] of this.weights.entries()) {
      matrices.numbersOf(layer).set(weights[depth]);
      matrices.numbersOf(this.#gradients[depth]).fill(0);
      if (depth === 0) continue;
      const backward = matrices.numbersOf(this.#backward[depth]);
      const inputs = layer.rows - 1;
      for (let index = 0; index < backward.length; index++)
        backward[index] = weights[depth][(1 + (index % inputs)) * layer.cols + Math.floor(index / inputs)];
    }
  }

  /** Backpropagates `errors`, one for each output of the batch. A positive error raises that output. */
  backpropagate(batch: Batch, errors: readonly number[]): void {
    const { matrices, signals, outputs } = this;
    const count = this.evaluate(batch).length / outputs;
    let error = rowsOf(this.#errors[this.weights.length - 1], 0, count);
    const padded = matrices.numbersOf(error);
    for (const [index, amount] of errors.entries())
      padded[Math.floor(index / outputs) * error.cols + (index % outputs)] = amount;

    for (let depth = this.weights.length - 1; depth > 0; depth--) {
      const input = rowsOf(signals[depth], 0, count);
      this.#addGradients(depth, error, [input]);
      const earlier = rowsOf(this.#errors[depth - 1], 0, count);
      matrices.multiply(earlier, repeated(this.#zeros, count), error, this.#backward[depth]);
      const [amounts, activity] = [matrices.numbersOf(earlier), matrices.numbersOf(input)];
      for (let unit = 0; unit < amounts.length; unit++) amounts[unit] *= Number(activity[unit] > 0);
      error = earlier;
    }
    const shared = repeated(shaped(this.shared, 1, batch.shared.length), count);
    this.#addGradients(0, error, [shared, shaped(signals[0], count, batch.rows.length / count)]);
  }

  gradients(): Weights {
    return this.#gradients.map((gradients) => this.matrices.numbersOf(gradients).slice());
  }

  /** `inputs`, concatenated, are the layer's input. */
  #addGradients(depth: number, error: Matrix, inputs: readonly Matrix[]): void {
    let row = 0;
    for (const input of [repeated(this.#one, error.rows), ...inputs]) {
      const gradients = rowsOf(this.#gradients[depth], row, input.cols);
      this.matrices.multiply(gradients, gradients, transposed(input), error);
      row += input.cols;
    }
  }
}
