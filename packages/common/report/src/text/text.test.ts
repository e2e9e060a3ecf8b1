import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, guardFormulas, percent, printable, shorten, unguardFormulas } from "./index.ts";

test("text is UTF-8, or UTF-16 with its mark", () => {
  const text = "\ufeffÉtoile";
  const utf16 = Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16, Buffer.from(utf16).swap16()])
    expect(decodeText(bytes)).toBe(text);
  expect(() => decodeText(Buffer.from("Étoile", "latin1"))).toThrow(/not UTF-8/);
});

test("control and text-direction characters become visible codes", () => {
  expect(printable("é\x1b[2J\x9b\u202e\u200f\u061c")).toBe("é\\x1b[2J\\x9b\\u202e\\u200f\\u061c");
});

test("only the impossible is 0%, and only the certain 100%", () => {
  expect([0, 1e-9, 0.5, 1 - 1e-9, 1].map((share) => percent(share))).toEqual([
    "0.00%",
    "<0.01%",
    "50.00%",
    ">99.99%",
    "100.00%",
  ]);
  expect([percent(0.004, 0), percent(0.996, 0)]).toEqual(["<1%", ">99%"]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["a;=1+1", "a;'=1+1"],
  ['a;"=1+1', "a;\"'=1+1"],
  ["a\t@SUM(A1)", "a\t'@SUM(A1)"],
  ["-1+cmd|x", "'-1+cmd|x"],
  ["-1;=2", "-1;'=2"],
  ["+1 shield", "+1 shield"],
  ["slow, -1 to hit", "slow, -1 to hit"],
  ["-2.5%", "-2.5%"],
  ["-", "-"],
])("the cell %j is written as %j", (cell, written) => {
  expect(guardFormulas(cell)).toBe(written);
});

test("a guard can always be taken off again", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."'\"=+-@;,\t 1a"), maxLength: 8 });
  fc.assert(
    fc.property(cell, (text) => unguardFormulas(guardFormulas(text)) === text),
    { seed: 1, numRuns: 20_000 },
  );
});

test("long names keep the part that tells them apart", () => {
  const names = ["aberg_attempt_2", "bchen_attempt_3"].map((end) => `Homework_3_final_submission_${end}`);
  expect(shorten([...names, "density", "a name that is long by itself (!)"], 20)).toEqual([
    "…aberg_attempt_2",
    "…bchen_attempt_3",
    "density",
    "a name that is … (!)",
  ]);
});

test("names fit, and are equal only if they were", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "b", "_", "…", "aaaaaaaa", "😀"), maxLength: 9 });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 12 }), (names) => {
      const short = shorten(names, 12);
      expect(new Set(short).size).toBe(new Set(names).size);
      expect(short.filter((each) => [...each].length > 12)).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
