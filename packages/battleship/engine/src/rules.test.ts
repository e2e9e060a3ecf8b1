import { expect, test } from "vitest";
import { CLASSIC, makeRules, parsePosition, parseSquare, squareName } from "./index.ts";

test("missing keys take their classic values", () => {
  expect(makeRules({ rows: 8 })).toEqual({ ...CLASSIC, rows: 8 });
});

test.each([
  [{ rows: 27 }, /rows: must be a whole number from 1 to 26/],
  [{ fleet: [] }, /at least one ship/],
  [{ fleet: [11] }, /does not fit/],
  [{ fleet: [2], shapes: ["x./.x"] }, /in pieces/],
  [{ fleet: [3], shapes: ["xx/xx"] }, /has 4 squares, where the fleet has 3/],
  [{ shapes: ["xx/xx"] }, /5 ships, and "shapes" has 1/],
  [{ fleet: [13], shapes: ["xxxxxxx/xxxxxx"] }, /1 to 12/],
  [{ fleet: [2], shapes: ["oo"] }, /rows of x and \./],
  [{ rows: 1, fleet: [3], shapes: ["xx/x."] }, /does not fit/],
  [{ rows: 5, cols: 5, touching: false }, /without touching/],
  [{ touchng: false }, /touchng is not a known key/],
])("rules %j are refused", (changes, cause) => {
  expect(() => makeRules(changes)).toThrow(cause);
});

test.each(["B7", "b7", " B 7 "])("%j is a square", (text) => {
  expect(parseSquare(text, CLASSIC)).toEqual({ row: 1, col: 7 });
});

test("A10 is a square only where columns count from 1", () => {
  expect(() => parseSquare("A10", CLASSIC)).toThrow(/columns are 0 to 9/);
  expect(parseSquare("A10", CLASSIC, 1)).toEqual({ row: 0, col: 9 });
});

test("with letters along the top, the letter is the column", () => {
  const labels = { letters: "columns", columnsFrom: 1 };
  expect(parseSquare("B10", CLASSIC, labels)).toEqual({ row: 9, col: 1 });
  expect(squareName({ row: 9, col: 1 }, labels)).toBe("B10");
  expect(() => parseSquare("D1", { rows: 9, cols: 3 }, labels)).toThrow(
    "Rows are 1 to 9 and columns are A to C",
  );
});

const miss = { row: 0, col: 0, outcome: "miss" };
test.each([
  [{}, /shots is missing/],
  [{ rows: 4, shots: [] }, /"rows" looks like a rule/],
  [{ Rules: { rows: 4 }, shots: [] }, /"Rules" looks like a rule/],
  [{ shots: [miss, miss] }, /Shot 2 .* repeats/],
  [{ shots: [{ ...miss, col: 10 }] }, /Shot 1 .* off the 10x10 board/],
  [{ shots: [{ ...miss, outcome: "sunk" }] }, /needs "ship"/],
  [{ shots: [{ ...miss, outcome: "hit", ship: 1 }] }, /only a sinking/],
  [{ rules: { feedback: "silent" }, shots: [{ ...miss, outcome: "sunk", ship: 0 }] }, /silent/],
  [
    { rules: { feedback: "every-hit" }, shots: [{ ...miss, outcome: "hit" }] },
    /is a hit, so it needs "ship"/,
  ],
  [{ rules: { feedback: "unnamed" }, shots: [{ ...miss, outcome: "sunk", ship: 0 }] }, /names a ship/],
  [{ rules: { feedback: "outline" }, shots: [{ ...miss, outcome: "sunk", ship: 4 }] }, /needs "squares"/],
  [{ version: 2, shots: [] }, /only version 1/],
])("the position %j is refused", (position, cause) => {
  expect(() => parsePosition(JSON.stringify(position))).toThrow(cause);
});
