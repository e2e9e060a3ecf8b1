import { expect, test } from "vitest";
import { parseVariation } from "./variation.ts";

test.each([
  ["depth=1..3", [1, 2, 3]],
  ["depth=0..0.3/0.1", [0, 0.1, 0.2, 0.3]],
  ["depth = -1 .. 1, 1e3", [-1, 0, 1, 1000]],
  ["depth=wide, False,.5", ["wide", false, 0.5]],
])("%s", (text, values) => {
  expect(parseVariation(text)).toEqual({ depth: values });
});

test.each([
  ["depth", "NAME=FROM..TO"],
  ["depth=1,,2", "empty"],
  ["depth=0.1..0.5", "as in 0.1..0.5/0.1."],
  ["depth=0..2.5", "Steps of 1 from 0 would miss 2.5"],
  ["depth=0..1/2", "would miss 1"],
  ["depth=3..1", "low to high"],
  ["depth=0..1/0", "low to high"],
  ["depth=0..1e12", "low to high"],
])("%s is refused", (text, reason) => {
  expect(() => parseVariation(text)).toThrow(reason);
});

test("each parameter is varied once", () => {
  const earlier = parseVariation("depth=1");
  expect(parseVariation("width=2", earlier)).toEqual({ depth: [1], width: [2] });
  expect(() => parseVariation("depth=2", earlier)).toThrow("twice");
});
