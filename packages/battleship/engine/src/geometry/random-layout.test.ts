import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import {
  drawLayout,
  layoutOf,
  layoutProblem,
  makeRules,
  PRESETS,
  parseFleet,
  placementsOf,
  shapesOf,
  uniformSampler,
} from "../index.ts";
import { largestShipsFirst } from "./crowded-rejection.ts";
import { shipByShip } from "./rejection.ts";

const everyPlace = (rules) => shapesOf(rules).map((shape) => placementsOf(rules, shape));

function allLayouts(rules) {
  const extend = (layouts, shape) =>
    layouts.flatMap((start) =>
      layoutOf(placementsOf(rules, shape)).map((placement) => [...start, placement]),
    );
  return shapesOf(rules)
    .reduce(extend, [[]])
    .filter((layout) => !layoutProblem(rules, layout));
}

test.each([
  { rows: 3, cols: 3, fleet: [3, 2, 1] },
  { rows: 3, cols: 4, ...parseFleet("xx/x.,xx/xx") },
  { rows: 4, cols: 4, fleet: [3, 2, 1], touching: false },
])("layouts are uniform over the enumeration of %j", (changes) => {
  const rules = makeRules(changes);
  for (const method of [shipByShip, largestShipsFirst]) {
    const counts = new Map(allLayouts(rules).map((layout) => [JSON.stringify(layout), 0]));
    const [share, random, draw] = [60, new Random("uniform"), method(rules, everyPlace(rules))];
    for (let drawn = 0; drawn < share * counts.size; drawn++) {
      const key = JSON.stringify(draw(random, Infinity));
      counts.set(key, counts.get(key) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, 0);
    expect(Math.abs(chiSquared - counts.size) / Math.sqrt(2 * counts.size)).toBeLessThan(4);
  }
});

test("where only some ships are listed, the layouts are still those of plain rejection", () => {
  const rules = makeRules({ rows: 9, cols: 9, fleet: [4, 4, 4, 3, 3, 3], touching: false });
  const [plain, listed] = [shipByShip, largestShipsFirst].map((method) => {
    const [draw, random] = [method(rules, everyPlace(rules)), new Random("edges")];
    const layouts = Array.from({ length: 4000 }, () => draw(random, Infinity));
    const isAlongEdge = ({ row, col, direction }) => (direction === "down" ? col : row) % 8 === 0;
    return rules.fleet.map((_, ship) => layouts.filter((layout) => isAlongEdge(layout[ship])).length / 4000);
  });
  for (const [ship, share] of plain.entries()) expect(Math.abs(listed[ship] - share)).toBeLessThan(0.035);
});

test.each([
  PRESETS.russian,
  makeRules({ rows: 9, cols: 9, fleet: [4, 4, 4, 3, 3, 3, 3, 3], touching: false }),
])("a fairly crowded fleet is drawn uniformly: %#", (rules) =>
  expect(layoutProblem(rules, uniformSampler(rules)(new Random("crowded")))).toBeUndefined(),
);

test.each([
  { fleet: Array(20).fill(5) },
  { rows: 8, cols: 8, ...parseFleet(Array(14).fill("xxx/x..").join()) },
  { touching: false, ...parseFleet(Array(12).fill("xx/x.").join()) },
  { rows: 9, cols: 9, fleet: Array(25).fill(1), touching: false },
  { rows: 26, cols: 26, fleet: Array(100).fill(6) },
])("a very crowded fleet has no uniform sampler, and a search places it: %#", (changes) => {
  const rules = makeRules(changes);
  expect(uniformSampler(rules)).toBeUndefined();
  expect(layoutProblem(rules, drawLayout(rules, new Random("crowded")))).toBeUndefined();
});

test("a fleet that has the area but no layout is refused", () => {
  // Straight 4-ships cannot tile a 10x10 board.
  expect(() => drawLayout(makeRules({ fleet: Array(25).fill(4) }), new Random("x"))).toThrow(
    /No layout was found/,
  );
});

test("ships already placed stay where they are", () => {
  const placed = [{ row: 6, col: 9, direction: "down" }];
  const layout = drawLayout(PRESETS.russian, new Random("rest"), placed);
  expect([layout[0], layoutProblem(PRESETS.russian, layout)]).toEqual([placed[0], undefined]);
});
