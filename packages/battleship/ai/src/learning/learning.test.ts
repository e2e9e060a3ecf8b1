import { readFileSync } from "node:fs";
import {
  CLASSIC,
  cellOf,
  drawLayout,
  findPlacement,
  Ocean,
  PRESETS,
  shapesOf,
  squareOf,
  squaresOf,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { BUILT_INS } from "../index.ts";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { learnHabits } from "./habits.ts";
import { recall } from "./memory.ts";

const { expert } = BUILT_INS;
const rules = CLASSIC;
const shipSquares = (layout) => layout.flatMap((placement, ship) => squaresOf(placement, rules.fleet[ship]));

function afterGames(games, layoutOf, incoming = []) {
  let memory;
  for (let game = 0; game < games; game++) {
    const ocean = new Ocean(rules, layoutOf(new Random("habits", game)));
    const shots = shipSquares(ocean.layout).map((square) => ocean.fire(square));
    memory = expert.learn(memory, { rules, shots, pending: [], incoming });
  }
  return JSON.parse(JSON.stringify(memory));
}
const habitsAfter = (games, layoutOf) => learnHabits(rules, recall(afterGames(games, layoutOf), rules));
const uniform = (random) => drawLayout(rules, random);

test("uniform layouts teach no habit", () => {
  expect(habitsAfter(40, uniform)).toEqual(UNIFORM_PRIOR);
});

test("spacing is learned", () => {
  expect(
    habitsAfter(20, (random) => drawLayout({ ...rules, touching: false }, random)).touchWeight,
  ).toBeLessThan(0.05);
});

test("a taste for edges is learned", () => {
  const onEdges = (random) =>
    [0, 9, 0, 9, 9].map((edge, ship) =>
      ship < 2
        ? { row: edge, col: random.below(6), direction: "across" }
        : { row: [0, 0, 1 + random.below(5), 1 + random.below(3), 7][ship], col: edge, direction: "down" },
    );
  const [carrier] = shapesOf(rules);
  const weights = habitsAfter(6, onEdges).placementWeights.get(carrier);
  const weightAt = (row, col) =>
    weights[
      findPlacement(
        rules,
        carrier,
        [0, 1, 2, 3, 4].map((step) => 10 * (row + step) + col),
      ).index
    ];
  expect(weightAt(2, 0)).toBeGreaterThan(10 * weightAt(2, 4));
});

test("a layout used again is sunk with hardly a miss", () => {
  const layout = uniform(new Random("favourite"));
  const player = expert.start({ rules, seed: "again", memory: afterGames(4, () => layout) });
  const ocean = new Ocean(rules, layout);
  while (ocean.shipsAfloat > 0)
    ocean.fire(player.shoot({ rules, shots: ocean.shots, pending: [], incoming: [] }));
  expect(ocean.shots.length).toBeLessThan(21);
});

test("the fleet hides from a shooter with a fixed pattern, and still varies", () => {
  const topHalf = Array.from({ length: 50 }, (_, cell) => squareOf(rules, cell));
  const memory = afterGames(10, uniform, topHalf);
  const layouts = Array.from({ length: 20 }, (_, game) =>
    expert.start({ rules, seed: `${game}`, memory }).place(),
  );
  expect(layouts.flatMap(shipSquares).filter((square) => cellOf(rules, square) < 50)).toEqual([]);
  expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBeGreaterThan(15);
});

test("a version 1 memory opens whole, and a newer one is refused", () => {
  const memory = JSON.parse(readFileSync(new URL("../../samples/memory-v1.json", import.meta.url), "utf8"));
  const [game] = recall(memory, rules);
  expect([game.ships.map(({ cells }) => cells), game.incoming]).toEqual([
    [
      [0, 1],
      [35, 45, 55],
    ],
    [44, 99],
  ]);
  expect(() => recall({ ...memory, version: 3 }, rules)).toThrow(/only versions 1 and 2/);
});

test("a version 2 memory holds shaped ships", () => {
  const memory = JSON.parse(readFileSync(new URL("../../samples/memory-v2.json", import.meta.url), "utf8"));
  const [{ ships }] = recall(memory, PRESETS.shapes);
  expect(ships.map(({ cells }) => cells)).toEqual([
    [0, 1, 2, 10],
    [50, 60],
  ]);
  const answers = [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 0, 0],
    [5, 0],
    [6, 0, 4],
  ];
  const shots = answers.map(([row, col, ship]) => ({
    row,
    col,
    ship,
    outcome: ship === undefined ? "hit" : "sunk",
  }));
  expect(expert.learn(undefined, { rules: PRESETS.shapes, shots, pending: [], incoming: [] })).toEqual(
    memory,
  );
});
