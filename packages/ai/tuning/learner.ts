import type { Random } from "@flotilla/random";
import { Network, type NetworkWeights } from "../src/expert/network.ts";

const MOMENTUM = 0.9;
const SCALE_MEMORY = 0.999;

/** Small random weights whose output starts at zero. */
export function freshWeights(inputs: number, units: number, random: Random): NetworkWeights {
  const weight = (): number => (random.fraction() - 0.5) * Math.sqrt(12 / inputs);
  return Array.from({ length: units }, () => [...Array.from({ length: inputs }, weight), 0.1, 0]);
}

/** Weights for the features `wanted`, from weights for those it `had`. A new feature starts with no say. */
export function carryOver(
  units: NetworkWeights,
  had: readonly string[],
  wanted: readonly string[],
): NetworkWeights {
  return units.map((unit) => [...wanted.map((name) => unit[had.indexOf(name)] ?? 0), ...unit.slice(-2)]);
}

/** A network that gathers gradients and climbs them with Adam. */
export class Learner extends Network {
  readonly #gradient = new Float64Array(this.weights.length);
  readonly #mean = new Float64Array(this.weights.length);
  readonly #meanSquare = new Float64Array(this.weights.length);
  #steps = 0;

  /** Leaves each hidden unit's sum in `sums`. */
  evaluate(input: Float64Array): number {
    const { inputs, weights, sums } = this;
    let output = 0;
    for (let unit = 0, start = 0; start < weights.length; unit++, start += inputs + 2) {
      let sum = weights[start + inputs];
      for (let index = 0; index < inputs; index++) sum += input[index] * weights[start + index];
      sums[unit] = sum;
      if (sum > 0) output += sum * weights[start + inputs + 1];
    }
    return output;
  }

  /** Asks for the output at `input` to rise by `push`, or to fall if that is negative. */
  nudge(input: Float64Array, push: number): void {
    const { inputs, weights } = this;
    const gradient = this.#gradient;
    this.evaluate(input);
    for (let unit = 0, start = 0; start < weights.length; unit++, start += inputs + 2) {
      const activation = this.sums[unit];
      if (activation <= 0) continue;
      const back = push * weights[start + inputs + 1];
      for (let index = 0; index < inputs; index++) gradient[start + index] += back * input[index];
      gradient[start + inputs] += back;
      gradient[start + inputs + 1] += push * activation;
    }
  }

  step(rate: number): void {
    this.#steps++;
    const correction = Math.sqrt(1 - SCALE_MEMORY ** this.#steps) / (1 - MOMENTUM ** this.#steps);
    this.#gradient.forEach((slope, index) => {
      this.#mean[index] += (1 - MOMENTUM) * (slope - this.#mean[index]);
      this.#meanSquare[index] += (1 - SCALE_MEMORY) * (slope * slope - this.#meanSquare[index]);
      this.weights[index] +=
        (rate * correction * this.#mean[index]) / (Math.sqrt(this.#meanSquare[index]) + 1e-9);
    });
    this.#gradient.fill(0);
  }

  stored(): NetworkWeights {
    const width = this.inputs + 2;
    return Array.from({ length: this.weights.length / width }, (_, unit) =>
      Array.from(this.weights.subarray(unit * width, (unit + 1) * width), (weight) =>
        Number(weight.toFixed(4)),
      ),
    );
  }
}
