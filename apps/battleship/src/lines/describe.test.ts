import { makeRules } from "@flotilla/engine";
import { GameTable, newTable } from "@flotilla/session";
import { expect, test } from "vitest";
import { boards, rowInWords, shipsAfloat } from "./describe.ts";

/** The first player's view, after missing once and sinking the ship of two squares. */
function viewUnder(feedback) {
  const table = new GameTable(
    newTable(makeRules({ rows: 4, cols: 4, fleet: [3, 2], feedback }), "", [
      { name: "One" },
      { name: "Two" },
    ]),
  );
  const layout = [0, 2].map((row) => ({ row, col: 0, direction: "across" }));
  for (const side of [0, 1]) table.act(side, { type: "place", layout });
  for (const col of [0, 3, 1]) {
    table.act(0, { type: "fire", squares: [{ row: 2, col }] });
    table.act(1, { type: "fire", squares: [{ row: 3, col }] });
  }
  return table.view(0);
}

test("a shared screen shows nothing of the player's own fleet", () => {
  const view = viewUnder("named");
  expect(boards(view, {}, true)).toContain("S");
  expect(boards(view, {}, false)).not.toContain("S");
  expect(shipsAfloat(view, {}, false)).not.toContain("Yours");
});

test.each([
  ["unnamed", "Enemy ships afloat: 1 of the 2."],
  ["silent", "Enemy ships afloat: not announced."],
])("the ships afloat under %s feedback are no more than the answers told", (feedback, words) => {
  expect(shipsAfloat(viewUnder(feedback), {}, false)).toBe(words);
});

test("a row is read out with like squares together", () => {
  expect(rowInWords(viewUnder("silent"), "c", { columnsFrom: 1 })).toBe(
    "Row C: hit 1, 2; untried 3; miss 4.",
  );
  expect(() => rowInWords(viewUnder("silent"), "e", {})).toThrow("Rows are A to D.");
});
