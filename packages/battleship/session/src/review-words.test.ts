import { expect, test } from "vitest";
import { chanceWords } from "./review-words.ts";

test("an approximate chance is never worded as exact", () => {
  const shot = { chance: 0.08, best: { row: 0, col: 1, chance: 0.21 } };
  expect(chanceWords({ ...shot, exact: true })).toBe("8% chance; A1 had 21%");
  expect(chanceWords({ ...shot, exact: false })).toBe("about 8% chance; A1 had about 21%");
});
