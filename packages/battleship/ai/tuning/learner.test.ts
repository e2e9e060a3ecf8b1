import { Random } from "@flotilla/random";
import { sum } from "d3-array";
import { expect, test } from "vitest";
import { TILE } from "../src/expert/matrices.ts";
import { Learner } from "./learner.ts";

const SIZES = [5, TILE, TILE, 2];
const STEP = 2 ** -9;

test("each gradient is the rate at which its weight changes the outputs, weighted by their errors", () => {
  const random = new Random("slopes");
  const draw = (length) => Float32Array.from({ length }, () => random.fraction() - 0.5);
  const learner = new Learner(
    SIZES.slice(1).map((units, depth) => Array(SIZES[depth] + 1).fill(Array(units).fill(0))),
  );
  const weights = SIZES.slice(0, -1).map((inputs) => draw((inputs + 1) * TILE));
  const batch = { shared: draw(2), rows: draw(3 * 3) };
  const errors = [...draw(3 * 2)];
  const outputWith = (depth, index, change) => {
    learner.load(weights.with(depth, weights[depth].with(index, weights[depth][index] + change)));
    return sum(learner.evaluate(batch), (output, at) => output * errors[at]);
  };

  learner.load(weights);
  learner.backpropagate(batch, errors);
  for (const [depth, gradients] of learner.gradients().entries()) {
    expect(Math.max(...gradients)).toBeGreaterThan(0.02);
    for (const [index, gradient] of gradients.entries())
      expect(gradient).toBeCloseTo(
        (outputWith(depth, index, STEP) - outputWith(depth, index, -STEP)) / (2 * STEP),
        3,
      );
  }
});
