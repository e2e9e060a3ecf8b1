import fc from "fast-check";
import { expect, test } from "vitest";
import { Network } from "./network.ts";

const [SHARED, OWN] = [2, 3];
const arrayOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
// Small whole numbers are exact in 32 bits.
const numbers = (length) => arrayOf(fc.integer({ min: -2, max: 2 }), length);
const layer = (inputs, units) => arrayOf(numbers(units), inputs + 1);

function plainOutputs(layers, input) {
  return layers.reduce((signal, [biases, ...weights], depth) => {
    const sums = biases.map((bias, unit) =>
      signal.reduce((sum, value, at) => sum + value * weights[at][unit], bias),
    );
    return depth < layers.length - 1 ? sums.map((sum) => Math.max(0, sum)) : sums;
  }, input);
}

test("every row of a batch gets the plain formula's outputs", () => {
  const layers = fc.tuple(layer(SHARED + OWN, 32), layer(32, 16), layer(16, 2));
  const rows = fc.array(numbers(OWN), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(layers, numbers(SHARED), rows, (layers, shared, rows) => {
      const batch = { shared: Float32Array.from(shared), rows: Float32Array.from(rows.flat()) };
      expect(new Network(layers).evaluate(batch)).toEqual(
        rows.flatMap((row) => plainOutputs(layers, [...shared, ...row])),
      );
    }),
    { seed: 6, numRuns: 30 },
  );
});

test("a hidden layer that doesn't fill the kernel's tiles is refused", () => {
  const zeros = (inputs, units) => Array(inputs + 1).fill(Array(units).fill(0));
  expect(() => new Network([zeros(5, 24), zeros(24, 1)])).toThrow(/multiple of 16/);
});
