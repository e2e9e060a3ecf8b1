import { MAX_SIDE } from "@flotilla/engine";
import { inWholeTiles, Matrices, type Matrix, repeated, rowsOf, shaped, TILE } from "./matrices.ts";

/** A network's stored parameters. Each layer is a row of biases, then a row of weights for each input. */
export type Layers = readonly (readonly (readonly number[])[])[];

/** Several input vectors with a common prefix, `shared`, which is multiplied by its weights only once. */
export interface Batch {
  readonly shared: Float32Array;
  /** The rest of each input vector, concatenated. */
  readonly rows: Float32Array;
}

/** The most rows in a batch: one for each square of the largest board. */
export const MOST_ROWS = MAX_SIDE * MAX_SIDE;

/** A multilayer perceptron: ReLU layers, and then a linear one. */
export class Network {
  protected readonly matrices = new Matrices();
  protected readonly outputs: number;
  protected readonly weights: readonly Matrix[];
  protected readonly shared: Matrix;
  /** The activations: each layer's input, and then the last layer's output. */
  protected readonly signals: readonly Matrix[];
  readonly #sharedSums: Matrix;

  constructor(layers: Layers) {
    if (layers.slice(0, -1).some(([biases]) => biases.length % TILE !== 0))
      throw new RangeError(`Every layer but the last needs a multiple of ${TILE} units.`);
    const { matrices } = this;
    this.outputs = layers[layers.length - 1][0].length;
    this.weights = layers.map((rows) => {
      const weights = matrices.add(rows.length, inWholeTiles(rows[0].length));
      for (const [index, row] of rows.entries()) matrices.numbersOf(rowsOf(weights, index, 1)).set(row);
      return weights;
    });
    const [first] = this.weights;
    this.shared = matrices.add(1, first.rows - 1);
    this.#sharedSums = matrices.add(1, first.cols);
    this.signals = [first.rows - 1, ...this.weights.map(({ cols }) => cols)].map((cols) =>
      matrices.add(MOST_ROWS, cols),
    );
  }

  /** The outputs for each row of the batch, concatenated. */
  evaluate(batch: Batch): number[] {
    const { matrices, weights, signals } = this;
    const ownInputs = signals[0].cols - batch.shared.length;
    const count = batch.rows.length / ownInputs;
    matrices.numbersOf(this.shared).set(batch.shared);
    matrices.multiply(
      this.#sharedSums,
      weights[0],
      shaped(this.shared, 1, batch.shared.length),
      rowsOf(weights[0], 1),
    );

    let signal = shaped(signals[0], count, ownInputs);
    matrices.numbersOf(signal).set(batch.rows);
    for (const [depth, layer] of weights.entries()) {
      const start = repeated(depth === 0 ? this.#sharedSums : layer, count);
      const next = rowsOf(signals[depth + 1], 0, count);
      const floor = depth < weights.length - 1 ? 0 : undefined;
      matrices.multiply(next, start, signal, rowsOf(layer, layer.rows - signal.cols), floor);
      signal = next;
    }

    const padded = matrices.numbersOf(signal);
    const outputs: number[] = [];
    for (let row = 0; row < padded.length; row += signal.cols)
      for (let output = 0; output < this.outputs; output++) outputs.push(padded[row + output]);
    return outputs;
  }
}
