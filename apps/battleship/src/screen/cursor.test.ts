import { expect, test } from "vitest";
import { Cursor } from "./cursor.ts";

function after(...keys) {
  const cursor = new Cursor({ rows: 10, cols: 10 }, { columnsFrom: 1 });
  for (const key of keys) cursor.press(key);
  return cursor;
}

test("arrows stop at the edges", () => {
  expect(after("up", "left", "down", ...Array(12).fill("right")).words).toBe("B10");
});

test("the cursor follows a square as it is typed", () => {
  expect(after("right", "c").square).toEqual({ row: 2, col: 1 });
  expect(after("c", "1", "0").take()).toEqual({ row: 2, col: 9 });
  expect(after("c", "1", "0", "backspace").take()).toEqual({ row: 2, col: 0 });
  expect(after("down", "7").take()).toEqual({ row: 1, col: 6 });
});

test("a square off the board is refused, and not replaced by the last one that was on it", () => {
  const cursor = after("c", "1", "1");
  expect(() => cursor.take()).toThrow();
  expect(cursor.words).toBe("C1");
});

test("only a second click on a square fires", () => {
  const cursor = after();
  expect([3, 4, 4].map((col) => cursor.click({ row: 2, col }))).toEqual([false, false, true]);
});
