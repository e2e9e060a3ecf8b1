import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeTokens, parseTokens } from "./index.ts";

test("version 1 seat tokens open whole", () => {
  const text = readFileSync(new URL("../../samples/seats-v1.json", import.meta.url), "utf8");
  expect([parseTokens(text), makeTokens(parseTokens(text))]).toEqual([["a".repeat(32)], text]);
});
