import { expect, test } from "vitest";
import { costMatrix } from "../analysis/matrix.ts";
import { parseRoster } from "../index.ts";
import { matrixReport } from "./matrix.ts";

function conclusionWith(best, found = {}) {
  const score = [
    [0.5, best, 0.45],
    [1 - best, 0.5, 0.52],
    [0.55, 0.48, 0.5],
  ];
  const table = {
    by: "faction",
    budget: 9,
    names: ["A", "B", "C"],
    score,
    margin: score.map(() => [0.01, 0.01, 0.01]),
  };
  const findings = {
    meanScore: [0.55, 0.43, 0.52],
    tooStrong: [],
    neverWorthBuying: [],
    rings: [],
    fairCosts: [],
  };
  return matrixReport({}, { ...table, ...findings, ...found }).conclusion;
}

test("an uneven pair is named even if no faction stands out, unless chance could explain it", () => {
  expect(conclusionWith(0.66)).toBe("No faction is too strong or outclassed. But A scores 66% against B.");
  expect(conclusionWith(0.605)).toBe("No faction is too strong or outclassed.");
});

// Eleven points buy two Trolls, which always win. At any higher price that matters, one Troll always loses.
const ships = parseRoster("name,attack,defense,cost,accuracy\nTroll,1,10,4.5,100%\nOgre,1,13,11,100%");
const lumpy = matrixReport({}, costMatrix({ factions: [{ name: "All", ships }], budget: 11 }));

test("no price is advised that would change nothing", () => {
  expect(lumpy.conclusion).toContain("No round price makes Troll fairer at this budget");
  expect(lumpy.conclusion).not.toMatch(/At a cost of [\d.]+, Troll/);
});

test("the standings of ships show what the budget bought", () => {
  const { text, table } = lumpy.sections[1];
  expect(table.rows.map((row) => row.slice(0, 3))).toEqual([
    ["Troll", "2", "9"],
    ["Ogre", "1", "11"],
  ]);
  expect(text).toMatch(/unspent.*a budget of 110 or more/);
});

test("no ship is called both too strong and never worth buying", () => {
  const neverWorthBuying = ["B", "C"].map((name) => ({ name, beatenBy: "A" }));
  expect(conclusionWith(0.66, { by: "ship", tooStrong: ["A", "B"], neverWorthBuying })).toBe(
    "Too strong: A and B. Never worth buying: C.",
  );
});

test("a change of prices that comes to less than a point is explained", () => {
  const adviceAt = (percent) =>
    conclusionWith(0.66, {
      meanScore: [0.62, 0.43, 0.45],
      fairCosts: [{ name: "A", percent, score: 0.5, margin: 0 }],
    });
  expect(adviceAt(101)).toContain("less than one point");
  expect(adviceAt(120)).not.toContain("less than one point");
});
