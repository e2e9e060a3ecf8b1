import { expect, test } from "vitest";
import { costMatrix } from "../analysis/matrix.ts";
import { parseRoster } from "../index.ts";
import { matrixReport } from "./matrix.ts";

function conclusionWith(best) {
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
  return matrixReport({}, { ...table, ...findings }).conclusion;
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
  expect(text).toContain("unspent");
});
