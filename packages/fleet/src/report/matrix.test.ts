import { expect, test } from "vitest";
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
