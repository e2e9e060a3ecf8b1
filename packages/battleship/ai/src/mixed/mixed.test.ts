import { CLASSIC, makeRules, Ocean, placementsOf, playSolo, shapesOf } from "@flotilla/engine";
import { expect, test } from "vitest";
import { expert } from "../expert/expert.ts";
import { PLACEMENT_TRAITS } from "./hider.ts";
import { drawAssumption } from "./mixed-strategy.ts";

const across = (row, col) => ({ row, col, direction: "across" });
const down = (row, col) => ({ row, col, direction: "down" });
/** The destroyer lies between two other ships, where few placements fit. */
const STUDIED = [across(7, 3), down(4, 8), across(9, 3), down(1, 6), across(8, 3)];

function shotsAt(layout, seed, prior) {
  const ocean = new Ocean(CLASSIC, layout);
  playSolo(ocean, expert.start({ rules: CLASSIC, seed, prior }));
  return ocean.shots.map(({ row, col }) => `${row}${col}`);
}

test("against a person, a seed fixes the game, and few seeds begin alike", () => {
  expect(shotsAt(STUDIED, "a", "people")).toEqual(shotsAt(STUDIED, "a", "people"));
  const openings = Array.from({ length: 100 }, (_, game) =>
    shotsAt(STUDIED, `${game}`, "people").slice(0, 10).join(),
  );
  expect(new Set(openings).size).toBeGreaterThan(80);
});

test("a ship that hides between two others costs no more than most layouts do", () => {
  let shots = 0;
  for (let game = 0; game < 100; game++) shots += shotsAt(STUDIED, `${game}`, "people").length;
  expect(shots / 100).toBeLessThan(48);
});

test("on any board, a placement gains weight by the length that it shares with a located ship", () => {
  const rules = makeRules({ rows: 6, cols: 7, fleet: [4, 2] });
  const [long, short] = shapesOf(rules);
  const find = (shape, { row, col, direction }) =>
    placementsOf(rules, shape).find(
      (each) => each.row === row && each.col === col && each.direction === direction,
    );
  const assume = drawAssumption(rules, "s", {
    placement: Array(PLACEMENT_TRAITS).fill(0),
    contact: Math.log(4),
  });
  const gain = (placement) => {
    const { index } = find(short, placement);
    return assume([find(long, across(2, 1))]).get(short)[index] / assume([]).get(short)[index];
  };
  expect([across(3, 2), down(3, 2), across(3, 5)].map(gain)).toEqual(
    [4, 2, 1].map((times) => expect.closeTo(times)),
  );
});
