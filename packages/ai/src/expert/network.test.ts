import fc from "fast-check";
import { expect, test } from "vitest";
import { Network } from "./network.ts";

const INPUTS = 3;
const numbers = (length) =>
  fc.array(fc.integer({ min: -2, max: 2 }), { minLength: length, maxLength: length });

function plainOutput(units, input) {
  return units.reduce((output, unit) => {
    const sum = input.reduce((total, value, index) => total + value * unit[index], unit[INPUTS]);
    return output + Math.max(0, sum) * unit[INPUTS + 1];
  }, 0);
}

test("options get the plain formula's output, alone or together", () => {
  const eightUnits = fc.array(numbers(INPUTS + 2), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(eightUnits, fc.array(numbers(INPUTS), { maxLength: 5 }), (units, inputs) => {
      const network = new Network(units);
      const options = inputs.map((input) => Float64Array.from(input));
      const want = inputs.map((input) => plainOutput(units, input));
      expect(network.evaluateEach(options)).toEqual(want);
      expect(options.flatMap((option) => network.evaluateEach([option]))).toEqual(want);
    }),
    { seed: 6 },
  );
});
