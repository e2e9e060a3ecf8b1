import { drawLayout, makeRules, Ocean, playSolo, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { MOVE_FEATURES, SHOT_FEATURES } from "../src/expert/features.ts";
import { Gunner } from "../src/expert/gunner.ts";
import { Network } from "../src/expert/network.ts";
import shipped from "../src/expert/weights/network.json" with { type: "json" };
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { Classroom } from "./classroom.ts";
import { freshLayers } from "./learner.ts";
import { train } from "./trainer.ts";

const FEATURES = [...MOVE_FEATURES, ...SHOT_FEATURES];
// One short ship, where the likeliest square is furthest from the best.
const rules = makeRules({ rows: 6, cols: 6, fleet: [2] });
const lessons = [{ name: "tiny", rules, share: 1, boldness: 4, weight: 1 }];
const GAMES = 3000;

function shotsWith(layers) {
  const tactics = { network: new Network(layers), playouts: 0 };
  return Array.from({ length: GAMES }, (_, game) => {
    const ocean = new Ocean(rules, drawLayout(rules, new Random("held out", game)).layout);
    const gunner = new Gunner(rules, `${game}`, () => UNIFORM_PRIOR, tactics);
    playSolo(ocean, { shoot: (view) => squareOf(rules, gunner.aim(view)) });
    return ocean.shots.length;
  });
}

function openClassroom(layers) {
  const classroom = new Classroom(lessons, layers);
  return (exercise) => classroom.practise(exercise);
}

test("a tiny network that starts out wrong learns to need fewer shots", async () => {
  const start = freshLayers([FEATURES.length, 16, 1], new Random("tiny"));
  // Its first unit undoes the log chance and more, so it prefers the least likely of the shots considered.
  for (const [row, weights] of start[0].entries())
    weights[0] = row === 1 + FEATURES.indexOf("logChance") ? -1 : 0;
  start[1][1][0] = 1.2;
  const run = train({
    lessons,
    start,
    seed: "tiny",
    games: 4000,
    warmUp: 800,
    rate: 0.02,
    gamesAReport: 4000,
    openClassroom,
  });
  const { layers } = (await run.next()).value;

  const after = shotsWith(layers);
  const gains = shotsWith(start).map((shots, game) => shots - after[game]);
  const mean = gains.reduce((sum, gain) => sum + gain) / GAMES;
  const error = Math.sqrt(gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0)) / GAMES;
  expect(mean).toBeGreaterThan(3 * error);
});

test("the shipped weights say how they were made, and for these features", () => {
  expect(shipped.features).toEqual(FEATURES);
  expect(shipped.layers[0]).toHaveLength(1 + FEATURES.length);
  for (const run of shipped.runs)
    expect(run).toEqual({ command: expect.any(String), seed: expect.any(String), games: expect.any(Number) });
});
