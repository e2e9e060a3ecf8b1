import {
  cellOf,
  drawLayout,
  FEEDBACKS,
  Game,
  layoutProblem,
  makeRules,
  Ocean,
  PRESETS,
  parseFleet,
  playSolo,
  squareName,
  TrackingGrid,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_INS, gradeShots, LEVELS, skillOf, TRAITS } from "./index.ts";

const viewOf = ({ rules, shots }) => ({ rules, shots, pending: [], incoming: [] });

function meanShots(name, rules, games) {
  let shots = 0;
  for (let game = 0; game < games; game++) {
    const ocean = new Ocean(rules, drawLayout(rules, new Random("layout", game)));
    playSolo(ocean, BUILT_INS[name].start({ rules, seed: `test ${game}` }));
    shots += ocean.shots.length;
  }
  return shots / games;
}

const anyRules = fc
  .record({
    rows: fc.integer({ min: 6, max: 9 }),
    cols: fc.integer({ min: 7, max: 9 }),
    ships: fc.array(fc.constantFrom(1, 2, 3, 4, "xx/x.", "xx/xx"), { minLength: 1, maxLength: 5 }),
    salvoSize: fc.constantFrom(undefined, undefined, 3),
    touching: fc.boolean(),
    feedback: fc.constantFrom(...FEEDBACKS),
    turn: fc.constantFrom("single", "streak", "salvo"),
  })
  .map(({ ships, ...rest }) => makeRules({ ...rest, ...parseFleet(ships.join()) }));

test.each(Object.keys(BUILT_INS))("%s finishes any game legally, and leaves excluded water alone", (name) => {
  fc.assert(
    fc.property(anyRules, fc.string(), (rules, seed) => {
      const player = BUILT_INS[name].start({ rules, seed });
      const layout = player.place?.() ?? drawLayout(rules, new Random(seed));
      expect(layoutProblem(rules, layout)).toBeUndefined();
      const game = new Game({ rules, layouts: [layout, layout], first: 0, solo: true });
      while (game.winner === undefined) {
        const { marks } = new TrackingGrid(rules, game.shotsBy(0));
        const move = [];
        while (move.length < game.shotsDue) move.push(player.shoot(game.view(0, [...move])));
        const unknown = marks.filter((mark) => mark === "unknown").length;
        if (name !== "random")
          for (const square of move.slice(0, unknown)) expect(marks[cellOf(rules, square)]).toBe("unknown");
        game.fire(move);
      }
    }),
    { seed: 7, numRuns: 80 },
  );
});

test("the strategies said to learn are those that do", () => {
  for (const [name, { learns }] of Object.entries(TRAITS)) expect("learn" in BUILT_INS[name]).toBe(learns);
});

test("hunt-target tries the neighbours of each hit in order, even after a sinking", () => {
  const rules = makeRules({ fleet: [2, 2] });
  const ocean = new Ocean(rules, [
    { row: 4, col: 4, direction: "across" },
    { row: 9, col: 0, direction: "across" },
  ]);
  ocean.fire({ row: 4, col: 4 });
  const player = BUILT_INS["hunt-target"].start({ rules, seed: "" });
  const next = Array.from({ length: 7 }, () => squareName(ocean.fire(player.shoot(viewOf(ocean)))));
  expect(next).toEqual(["D4", "E5", "F4", "E3", "D5", "E6", "F5"]);
});

test.each(LEVELS)("the $name level's stated average is what it scores", ({ strategy, meanShots: stated }) => {
  const games = strategy === "expert" ? 1000 : 2000;
  const widestDeviation = strategy === "hunt-target" ? 15 : 9;
  expect(Math.abs(meanShots(strategy, PRESETS.classic, games) - stated)).toBeLessThan(
    (3.5 * widestDeviation) / Math.sqrt(games),
  );
});

test.each([
  ["russian", PRESETS.russian, 150],
  ["silent", makeRules({ feedback: "silent" }), 60],
  ["26x26", makeRules({ rows: 26, cols: 26 }), 10],
])("expert beats parity on %s rules", (_, rules, games) => {
  expect(meanShots("expert", rules, games)).toBeLessThan(meanShots("parity", rules, games));
});

test.each(["parity", "density", "expert"])("%s needs fewer shots when it is told more", (name) => {
  const [silent, unnamed, told] = ["silent", "unnamed", "every-hit"].map((feedback) =>
    meanShots(name, makeRules({ rows: 7, cols: 7, feedback }), 400),
  );
  expect([told < unnamed, unnamed < silent]).toEqual([true, true]);
});

test("a review grades each shot on what was known, and its parts add up to the hits", () => {
  const layout = [{ row: 0, col: 0, direction: "across" }];
  const moves = [3, 1, 0].map((col) => [{ row: 0, col }]);
  const rules = makeRules({ rows: 1, cols: 4, fleet: [2] });
  const graded = gradeShots({ rules, layouts: [layout, layout], first: 0, solo: true, moves });
  expect(graded.map(({ chance, best }) => [chance, best.chance])).toEqual([
    [1 / 3, 2 / 3],
    [1, 1],
    [0.5, 0.5],
  ]);
  const { blind, skill, luck, mistakes } = skillOf(graded, 0);
  expect([blind, skill, luck]).toEqual([5 / 3, 1 / 6, 1 / 6].map((hits) => expect.closeTo(hits, 12)));
  expect(mistakes).toEqual([graded[0]]);
});
