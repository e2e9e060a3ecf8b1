import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { drawLayout, hullsOf, layoutProblem, makeRules, PRESETS, parseFleet, slotsOf } from "../index.ts";

function allLayouts(rules) {
  const extend = (layouts, hull) =>
    layouts.flatMap((start) => slotsOf(rules, hull).map((slot) => [...start, slot.placement]));
  return hullsOf(rules)
    .reduce(extend, [[]])
    .filter((layout) => !layoutProblem(rules, layout));
}

test.each([
  { rows: 3, cols: 3, fleet: [3, 2, 1] },
  { rows: 3, cols: 4, ...parseFleet("xx/x.,xx/xx") },
  { rows: 4, cols: 4, fleet: [3, 2, 1], touching: false },
])("layouts are uniform over the enumeration of %j", (changes) => {
  const rules = makeRules(changes);
  const counts = new Map(allLayouts(rules).map((layout) => [JSON.stringify(layout), 0]));
  const share = 60;
  const random = new Random("uniform");
  for (let draw = 0; draw < share * counts.size; draw++) {
    const key = JSON.stringify(drawLayout(rules, random));
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, 0);
  expect(Math.abs(chiSquared - counts.size) / Math.sqrt(2 * counts.size)).toBeLessThan(4);
});

test("the Russian fleet is drawn uniformly", () => {
  const { layout, uniform } = drawLayout(PRESETS.russian, new Random("russian"));
  expect([uniform, layoutProblem(PRESETS.russian, layout)]).toEqual([true, undefined]);
});

test.each([
  { fleet: Array(20).fill(5) },
  { rows: 8, cols: 8, ...parseFleet(Array(14).fill("xxx/x..").join()) },
  { touching: false, ...parseFleet(Array(12).fill("xx/x.").join()) },
  { rows: 9, cols: 9, fleet: Array(25).fill(1), touching: false },
  { ...PRESETS.russian, rows: 7, cols: 7 },
  { rows: 26, cols: 26, fleet: Array(100).fill(6) },
])("a crowded fleet is placed by search, and says so: %#", (changes) => {
  const rules = makeRules(changes);
  const { layout, uniform } = drawLayout(rules, new Random("crowded"));
  expect([uniform, layoutProblem(rules, layout)]).toEqual([false, undefined]);
});

test("a fleet that has the area but no layout is refused", () => {
  // Straight 4-ships cannot tile a 10x10 board.
  expect(() => drawLayout(makeRules({ fleet: Array(25).fill(4) }), new Random("x"))).toThrow(
    /No layout was found/,
  );
});

test("ships already placed stay where they are", () => {
  const placed = [{ row: 6, col: 9, direction: "down" }];
  const { layout } = drawLayout(PRESETS.russian, new Random("rest"), placed);
  expect([layout[0], layoutProblem(PRESETS.russian, layout)]).toEqual([placed[0], undefined]);
});
