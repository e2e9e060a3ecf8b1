import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeSeats, parseSeats } from "./index.ts";

const sample = (version) =>
  readFileSync(new URL(`../../samples/seats-v${version}.json`, import.meta.url), "utf8");

test("seat tokens of every version open whole", () => {
  const [tokens, server] = [["a".repeat(32)], "http://127.0.0.1:8080/"];
  expect([parseSeats(sample(1)), parseSeats(sample(2))]).toEqual([{ tokens }, { tokens, server }]);
  expect(makeSeats(tokens, server)).toBe(sample(2));
});
