import { describe, expect, test } from "vitest";
import { drawsOf, parseSize, parseSizes } from "./teams.ts";

test("a size is one number, or one for each file", () => {
  expect(["10", "3v5", "3VS5"].map(parseSize)).toEqual([
    10,
    { imperial: 3, rebel: 5 },
    { imperial: 3, rebel: 5 },
  ]);
  for (const text of ["0", "2.5", "3v", "1v2v3"]) expect(() => parseSize(text), text).toThrow();
});

test("a range of sizes runs upwards, and a minus sign doesn't make one", () => {
  expect(["2..4", "2-4", "7"].map(parseSizes)).toEqual([[2, 3, 4], [2, 3, 4], [7]]);
  expect(() => parseSizes("4..2")).toThrow("from small to large");
  expect(() => parseSizes("1..2..3")).toThrow("from small to large");
  expect(() => parseSizes("-3")).toThrow("whole number");
});

describe("how the teams are drawn", () => {
  test.each([
    [{}, { rule: "duel" }, 10],
    [{}, { rule: "volley" }, "in-order"],
    [{ ships: 4 }, { rule: "volley" }, 4],
    [{ inOrder: true }, { rule: "duel" }, "in-order"],
    [{}, { rule: "duel", budget: 30 }, "budget"],
    [{ team: "rebel" }, { rule: "volley" }, { imperial: 10, rebel: "in-order" }],
    [{ team: "rebel" }, { rule: "duel", budget: 30 }, { imperial: "budget", rebel: "in-order" }],
  ])("the options %j and the setup %j give %j", (options, setup, draws) => {
    expect(drawsOf(options, setup)).toEqual(draws);
  });

  test("--team takes the sides' own names", () => {
    const setup = { rule: "duel", names: { imperial: "Axis", rebel: "Allies" } };
    expect(drawsOf({ team: "axis", ships: 3 }, setup)).toEqual({ imperial: "in-order", rebel: 3 });
    expect(() => drawsOf({ team: "Navy" }, setup)).toThrow('Axis or Allies, not "Navy"');
  });

  test("a given team can't be given a size too", () => {
    expect(() => drawsOf({ team: "rebel", ships: { imperial: 3, rebel: 5 } }, {})).toThrow("one number");
  });
});
