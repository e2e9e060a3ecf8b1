import { makeRules, Ocean, playSolo, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { sum } from "d3-array";
import { expect, test } from "vitest";
import { FEATURES } from "../src/expert/features.ts";
import { Network } from "../src/expert/network.ts";
import { Policy } from "../src/expert/policy.ts";
import shipped from "../src/expert/weights/network.json" with { type: "json" };
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { freshLayers } from "./learner.ts";
import { train } from "./trainer.ts";
import { TrainingGames } from "./training-games.ts";

// One short ship, where the likeliest square is furthest from the best.
const rules = makeRules({ rows: 6, cols: 6, fleet: [2] });
const lessons = [{ name: "tiny", rules, share: 1, exploration: 4, weight: 1 }];
const SEEDS = 30;
const LAYOUTS = Array.from({ length: 30 }, (_, place) => [Math.floor(place / 5), place % 5]).flatMap(
  ([line, start]) => [
    [{ row: line, col: start, direction: "across" }],
    [{ row: start, col: line, direction: "down" }],
  ],
);

/** For each seed, which only breaks ties, the mean over every layout. */
function shotsWith(layers) {
  const tactics = { network: new Network(layers), playouts: 0 };
  return Array.from({ length: SEEDS }, (_, seed) => {
    let shots = 0;
    for (const layout of LAYOUTS) {
      const ocean = new Ocean(rules, layout);
      const policy = new Policy(rules, `${seed}`, () => UNIFORM_PRIOR, tactics);
      playSolo(ocean, { shoot: (view) => squareOf(rules, policy.aim(view)) });
      shots += ocean.shots.length;
    }
    return shots / LAYOUTS.length;
  });
}

function openTrainingGames(layers) {
  const trainingGames = new TrainingGames(lessons, layers);
  return (task) => trainingGames.playTask(task);
}

test("a tiny network learns to need fewer shots than the likeliest square does", async () => {
  const start = freshLayers([FEATURES.length, 16, 1], new Random("tiny"));
  const run = train({
    lessons,
    start,
    seed: "tiny",
    games: 4000,
    warmUp: 800,
    rate: 0.02,
    gamesPerReport: 4000,
    openTrainingGames,
  });
  const { layers } = (await run.next()).value;

  const after = shotsWith(layers);
  const gains = shotsWith(start).map((shots, seed) => shots - after[seed]);
  const mean = gains.reduce((sum, gain) => sum + gain) / SEEDS;
  const error = Math.sqrt(sum(gains, (gain) => (gain - mean) ** 2)) / SEEDS;
  expect(mean).toBeGreaterThan(3 * error);
});

test("the shipped weights say how they were made, and for these features", () => {
  expect(shipped.features).toEqual(FEATURES);
  expect(shipped.layers[0]).toHaveLength(1 + FEATURES.length);
  for (const run of shipped.runs)
    expect(run).toEqual({ command: expect.any(String), seed: expect.any(String), games: expect.any(Number) });
});
