/** A network's numbers as they are stored: for each hidden unit, its input weights, bias and output weight. */
export type NetworkWeights = readonly (readonly number[])[];

/** Units are worked out four at a time, which reads each input a quarter as often. */
const BATCH = 4;

/** One hidden layer of rectified units, with a single output. */
export class Network {
  protected readonly inputs: number;
  /** The rows of `NetworkWeights`, end to end. */
  protected readonly weights: Float64Array;
  /** Each hidden unit's sum in the last evaluation. */
  protected readonly sums: Float64Array;

  constructor(units: NetworkWeights) {
    if (units.length % BATCH !== 0) throw new RangeError(`The units must come in multiples of ${BATCH}.`);
    this.inputs = units[0].length - 2;
    this.weights = Float64Array.from(units.flat());
    this.sums = new Float64Array(units.length);
  }

  evaluate(input: Float64Array): number {
    const { inputs, weights, sums } = this;
    const width = inputs + 2;
    for (let unit = 0; unit < sums.length; unit += BATCH) {
      const first = unit * width;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let index = 0; index < inputs; index++) {
        const value = input[index];
        const at = (first + index) | 0;
        a += value * weights[at];
        b += value * weights[(at + width) | 0];
        c += value * weights[(at + 2 * width) | 0];
        d += value * weights[(at + 3 * width) | 0];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
    let output = 0;
    for (let unit = 0, bias = inputs; unit < sums.length; unit++, bias += width) {
      sums[unit] += weights[bias];
      output += 0.5 * (sums[unit] + Math.abs(sums[unit])) * weights[bias + 1];
    }
    return output;
  }
}
