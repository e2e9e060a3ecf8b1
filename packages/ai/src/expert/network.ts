/** A network's numbers as they are stored: for each hidden unit, its input weights, bias and output weight. */
export type NetworkWeights = readonly (readonly number[])[];

const BATCH = 4;

const rectified = (sum: number): number => 0.5 * (sum + Math.abs(sum));

function agreeAt(options: readonly Float64Array[], index: number): boolean {
  const value = options[0][index];
  for (let other = 1; other < options.length; other++) if (options[other][index] !== value) return false;
  return true;
}

/** One hidden layer of rectified units, with a single output. */
export class Network {
  protected readonly inputs: number;
  /** The rows of `NetworkWeights`, end to end. */
  protected readonly weights: Float64Array;
  /** Room for each hidden unit's sum. */
  protected readonly sums: Float64Array;

  constructor(units: NetworkWeights) {
    if (units.length % BATCH !== 0) throw new RangeError(`The units must come in multiples of ${BATCH}.`);
    this.inputs = units[0].length - 2;
    this.weights = Float64Array.from(units.flat());
    this.sums = new Float64Array(units.length);
  }

  /** The shots of one move have about half their features in common, and those are weighed only once. */
  evaluateEach(options: readonly Float64Array[]): number[] {
    if (options.length === 0) return [];
    const shared: number[] = [];
    const varying: number[] = [];
    for (let index = 0; index < this.inputs; index++)
      (agreeAt(options, index) ? shared : varying).push(index);
    this.#startSums(options[0], shared);
    const outputs: number[] = [];
    for (let next = 0; next < options.length; next += 2) {
      this.#finishPair(options[next], options[Math.min(next + 1, options.length - 1)], varying, outputs);
    }
    outputs.length = options.length;
    return outputs;
  }

  /** Sets each unit's sum to its bias plus the weighted inputs at `indexes`. */
  #startSums(input: Float64Array, indexes: readonly number[]): void {
    const { inputs, weights, sums } = this;
    for (let unit = 0, row = 0; unit < sums.length; unit++, row += inputs + 2) {
      let sum = weights[row + inputs];
      for (let next = 0; next < indexes.length; next++)
        sum += input[indexes[next]] * weights[row + indexes[next]];
      sums[unit] = sum;
    }
  }

  /** Reading a number costs more than multiplying it, so two options go through four units at a time. */
  #finishPair(x: Float64Array, y: Float64Array, indexes: readonly number[], outputs: number[]): void {
    const { weights, sums } = this;
    const width = this.inputs + 2;
    let xOutput = 0;
    let yOutput = 0;
    for (let unit = 0; unit < sums.length; unit += BATCH) {
      let x0 = sums[unit];
      let x1 = sums[unit + 1];
      let x2 = sums[unit + 2];
      let x3 = sums[unit + 3];
      let y0 = x0;
      let y1 = x1;
      let y2 = x2;
      let y3 = x3;
      for (let next = 0; next < indexes.length; next++) {
        const index = indexes[next];
        const at = (unit * width + index) | 0;
        const xValue = x[index];
        const yValue = y[index];
        const w0 = weights[at];
        const w1 = weights[(at + width) | 0];
        const w2 = weights[(at + 2 * width) | 0];
        const w3 = weights[(at + 3 * width) | 0];
        x0 += xValue * w0;
        x1 += xValue * w1;
        x2 += xValue * w2;
        x3 += xValue * w3;
        y0 += yValue * w0;
        y1 += yValue * w1;
        y2 += yValue * w2;
        y3 += yValue * w3;
      }
      xOutput += this.#outputOf(unit, x0, x1, x2, x3);
      yOutput += this.#outputOf(unit, y0, y1, y2, y3);
    }
    outputs.push(xOutput, yOutput);
  }

  /** What four units with these sums add to the output. */
  #outputOf(unit: number, sum0: number, sum1: number, sum2: number, sum3: number): number {
    const { weights } = this;
    const width = this.inputs + 2;
    const at = (unit + 1) * width - 1;
    return (
      rectified(sum0) * weights[at] +
      rectified(sum1) * weights[at + width] +
      rectified(sum2) * weights[at + 2 * width] +
      rectified(sum3) * weights[at + 3 * width]
    );
  }
}
