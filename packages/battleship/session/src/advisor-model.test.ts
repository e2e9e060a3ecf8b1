import { makeRules } from "@flotilla/engine";
import { expect, test } from "vitest";
import { AdvisorModel } from "./advisor-model.ts";

function after(changes, ...answers) {
  const advising = new AdvisorModel(makeRules({ rows: 6, cols: 6, ...changes }), {});
  const said = answers.map((answer) => advising.answer(answer)).at(-1);
  return { said, shot: advising.position.shots.at(-1) };
}

test("the length taken for a name is said", () => {
  expect(after({}, "a0 hit", "a1 hit", "a2 sunk destroyer").said).toMatch(/Destroyer, of 2 squares/);
});

test("a bare sunk is taken where only one ship fits, and otherwise the choices are given", () => {
  expect(after({}, "a0 hit", "a1 sunk").shot.ship).toBe(4);
  expect(() => after({}, "a0 hit", "a1 hit", "a2 sunk")).toThrow("Say which ship: sunk 2, or sunk 3.");
  expect(() => after({}, "a0 sunk")).toThrow(/No ship afloat can be sunk there/);
});

test("where every hit is named, a length or a name will do, and twins are told apart", () => {
  const rules = { feedback: "every-hit" };
  expect(after(rules, "a0 hit submarine").shot.ship).toBe(3);
  expect(after(rules, "a0 hit 3", "f5 hit 3").shot.ship).toBe(3);
  expect(() => after(rules, "a0 hit 3", "a1 hit 3")).toThrow("hit 3 A0, or hit 3 new");
  expect(["a1 hit 3 a0", "a1 hit 3 new"].map((answer) => after(rules, "a0 hit 3", answer).shot.ship)).toEqual(
    [2, 3],
  );
  expect(after(rules, "a0 hit 2", "a1 sunk").shot.ship).toBe(4);
});

test("a shown wreck is worked out, or told by one of its squares", () => {
  const rules = { fleet: [3, 2], feedback: "outline" };
  expect(() => after(rules, "b0 hit", "b2 hit", "b1 sunk 2")).toThrow("sunk 2 B0 B1, or sunk 2 B1 B2");
  expect(after(rules, "b0 hit", "b2 hit", "b1 sunk 2 b2").shot.squares).toEqual(
    [1, 2].map((col) => ({ row: 1, col })),
  );
});

test("an answer that the rules don't have is refused", () => {
  expect(after({ feedback: "unnamed" }, "a0 hit", "a1 sunk").shot).toEqual({
    row: 0,
    col: 1,
    outcome: "sunk",
  });
  expect(() => after({ feedback: "unnamed" }, "a0 hit", "a1 sunk 2")).toThrow(
    "only answers are miss, hit or sunk",
  );
  expect(() => after({}, "a0 hit 3")).toThrow("--feedback");
});

test("a bare answer is for the square advised, and undo brings that advice back", () => {
  const advising = new AdvisorModel(makeRules({ rows: 4, cols: 4, fleet: [2] }), {});
  const { best } = advising.analysis;
  advising.answer("miss");
  expect(advising.position.shots).toEqual([{ ...best, outcome: "miss" }]);
  expect(advising.analysis.best).not.toEqual(best);
  advising.undo();
  expect(advising.analysis.best).toEqual(best);
});
