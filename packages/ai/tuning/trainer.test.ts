import { drawLayout, makeRules, Ocean, playSolo, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { FEATURE_NAMES } from "../src/expert/features.ts";
import { Gunner } from "../src/expert/gunner.ts";
import { Network } from "../src/expert/network.ts";
import shipped from "../src/expert/weights/network.json" with { type: "json" };
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { freshWeights } from "./learner.ts";
import { train } from "./trainer.ts";

// One short ship, where the likeliest square is furthest from the best.
const rules = makeRules({ rows: 6, cols: 6, fleet: [2] });
const GAMES = 3000;

function shotsWith(units) {
  const tactics = { network: new Network(units), playouts: 0 };
  return Array.from({ length: GAMES }, (_, game) => {
    const ocean = new Ocean(rules, drawLayout(rules, new Random("held out", game)).layout);
    const gunner = new Gunner(rules, `${game}`, () => UNIFORM_PRIOR, tactics);
    playSolo(ocean, { shoot: (view) => squareOf(rules, gunner.aim(view)) });
    return ocean.shots.length;
  });
}

test("a tiny network that starts out wrong learns to need fewer shots", () => {
  // Its first unit undoes the log chance and more, so it prefers the least likely of the shots considered.
  const contrary = [-1, ...FEATURE_NAMES.slice(1).map(() => 0), 0, 1.2];
  const start = [contrary, ...freshWeights(FEATURE_NAMES.length, 3, new Random("tiny"))];
  const lessons = [{ name: "tiny", rules, share: 1 }];
  const [{ units }] = train({
    lessons,
    start,
    isTrained: false,
    seed: "tiny",
    games: 4000,
    rate: 0.02,
    gamesAReport: 4000,
  });

  const after = shotsWith(units);
  const gains = shotsWith(start).map((shots, game) => shots - after[game]);
  const mean = gains.reduce((sum, gain) => sum + gain) / GAMES;
  const error = Math.sqrt(gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0)) / GAMES;
  expect(mean).toBeGreaterThan(3 * error);
});

test("the shipped weights say how they were made, and for these features", () => {
  expect(shipped.features).toEqual(FEATURE_NAMES);
  expect(shipped.units[0]).toHaveLength(FEATURE_NAMES.length + 2);
  for (const run of shipped.runs)
    expect(run).toEqual({ command: expect.any(String), seed: expect.any(String), games: expect.any(Number) });
});
