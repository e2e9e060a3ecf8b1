import { expect, test } from "vitest";
import { fileNamesFor } from "./records.ts";

test("a player's name can't lead out of the folder", () => {
  expect(fileNamesFor([["../../etc/x", "Zoë"]])).toEqual(["_etc_x-vs-Zoë"]);
});

test("names that a file system would take for one get a file each", () => {
  const long = "n".repeat(300);
  const names = fileNamesFor([["a b"], ["a/b"], ["A B"], [`${long}1`], [`${long}2`]]);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(5);
  expect(Math.max(...names.map(({ length }) => length))).toBeLessThan(70);
});
