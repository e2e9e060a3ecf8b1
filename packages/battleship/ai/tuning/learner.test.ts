import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { TILE } from "../src/expert/matrices.ts";
import { Learner } from "./learner.ts";

const SIZES = [5, TILE, TILE, 2];
const STEP = 2 ** -9;

test("each slope is the change that its weight makes to the pushed outputs", () => {
  const random = new Random("slopes");
  const draw = (length) => Float32Array.from({ length }, () => random.fraction() - 0.5);
  const learner = new Learner(
    SIZES.slice(1).map((units, depth) => Array(SIZES[depth] + 1).fill(Array(units).fill(0))),
  );
  const weights = SIZES.slice(0, -1).map((inputs) => draw((inputs + 1) * TILE));
  const batch = { shared: draw(2), rows: draw(3 * 3) };
  const pushes = [...draw(3 * 2)];
  const pushedWith = (depth, index, change) => {
    learner.load(weights.with(depth, weights[depth].with(index, weights[depth][index] + change)));
    return learner.evaluate(batch).reduce((sum, output, at) => sum + output * pushes[at], 0);
  };

  learner.load(weights);
  learner.nudge(batch, pushes);
  for (const [depth, slopes] of learner.slopes().entries()) {
    expect(Math.max(...slopes)).toBeGreaterThan(0.02);
    for (const [index, slope] of slopes.entries())
      expect(slope).toBeCloseTo(
        (pushedWith(depth, index, STEP) - pushedWith(depth, index, -STEP)) / (2 * STEP),
        3,
      );
  }
});
