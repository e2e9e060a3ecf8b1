import { expect, test } from "vitest";
import { CLASSIC, makeRules, parseBoard } from "./index.ts";

const lettered = [
  "ooooooAooo",
  "BBBBooAooo",
  "ooooooAooo",
  "ooooooAooo",
  "oCooooAooo",
  "oCoooooooo",
  "oCoooooooo",
  "ooooooDDDo",
  "oooooooooo",
  "EEoooooooo",
];
const rows = lettered.map((row) => [...row.replace(/[A-E]/g, "S")]);
const draw = (separator, water = "o") => rows.map((row) => row.join(separator).replaceAll("o", water));
const label = (lines, separator) => lines.map((line, row) => "ABCDEFGHIJ"[row] + separator + line);
const layout = [
  { row: 0, col: 6, direction: "down" },
  { row: 1, col: 0, direction: "across" },
  { row: 4, col: 1, direction: "down" },
  { row: 7, col: 6, direction: "across" },
  { row: 9, col: 0, direction: "across" },
];

test.each(
  Object.entries({
    course: `${draw(" ").join("  \n")}\n\n  \n`,
    "trailing tabs": draw(" ").join("\t\n"),
    unspaced: draw("", "~").join("\r\n"),
    "lower case": draw(" ", ".").join("\n").toLowerCase(),
    lettered: `\ufeff${lettered.join("\n")}`,
    "zeros and ones": draw(";", "0").join("\n").replaceAll("S", "1"),
    "empty cells": `${draw(",", "").join("\r\n")}\r\n,,,,,,,,,\r\n`,
    "empty cells between tabs": draw("\t", "").join("\n"),
    quoted: rows.map((row) => row.map((mark) => `"${mark}"`).join()).join("\n"),
    "as the game prints it": ["  0 1 2 3 4 5 6 7 8 9", ...label(draw(" "), " ")].join("\n"),
    "the screen's own marks": draw(" ", "·").join("\n").replaceAll("S", "■"),
    "O ships on waves": draw(" ", "~").join("\n").replaceAll("S", "O"),
    "spaces for water": `${draw("", " ").join("\n")}\n`,
    "spaces for water, trimmed": draw("", " ")
      .map((row) => row.trimEnd())
      .join("\n"),
    "spaces for water, spaced out": draw(" ", " ").join("\n"),
    "spaces for water, labelled": ["  0 1 2 3 4 5 6 7 8 9", ...label(draw(" ", " "), " ")].join("\n"),
    "spaces for water, rows labelled": label(draw(" ", " "), " ").join("\n"),
    "a frame of marks": ["# ".repeat(12), ...draw(" ").map((row) => `# ${row} #`), "# ".repeat(12)].join(
      "\n",
    ),
    "a box round spaces": [
      `+${"-".repeat(10)}+`,
      ...draw("", " ").map((row) => `|${row}|`),
      `+${"-".repeat(10)}+`,
    ].join("\n"),
    "a labelled box": [
      "    0 1 2 3 4 5 6 7 8 9",
      "  ┌─────┐",
      ...label(
        draw(" ", "-").map((row) => `│ ${row} │`),
        " ",
      ),
      "  └─────┘",
    ].join("\n"),
    "a table": draw(" | ", " ")
      .map((row) => `+---+---+\n| ${row} |`)
      .join("\n"),
    "a Markdown table": [
      "| |1|2|3|4|5|6|7|8|9|10|",
      "|---|---|---|",
      ...label(draw("|"), "|").map((row) => `|${row}|`),
    ].join("\n"),
    "row labels only": label(draw(""), " ").join("\n"),
    "a labelled sheet": [",1,2,3,4,5,6,7,8,9,10", ...label(draw(",", ""), ",")].join("\n"),
  }),
)("reads a board: %s", (_, text) => {
  expect(parseBoard(text, CLASSIC)).toEqual({ layout, ambiguous: false });
});

test("touching ships with one mark are split by search, and letters settle the doubt", () => {
  const rules = makeRules({ rows: 1, cols: 6, fleet: [3, 2] });
  expect(parseBoard("SSSSSo", rules).ambiguous).toBe(true);
  expect(parseBoard("AABBBo", rules)).toEqual({
    layout: [2, 0].map((col) => ({ row: 0, col, direction: "across" })),
    ambiguous: false,
  });
});

test.each([
  ["", /Found 0 rows/],
  [[",,,,,,,,,", ...draw(",", "").slice(0, 9), ",,,,,,,,,"].join("\n"), /empty ones at both ends/],
  [draw(" ").slice(1).join("\n"), /Found 9 rows/],
  [draw(" ").with(3, "o o o").join("\n"), /Line 4 has 3 squares/],
  [draw(" ").with(3, "o o o o o o o o o o o").join("\n"), /Line 4 has 11 squares/],
  [draw("").with(2, "MoooooHooo").join("\n"), /If any of these marks are shots.*M at C0; H at C6/],
  ["A1 H 5\nD4 V 4", /Line 1 .* not a list of placements/],
  [draw("").with(9, "Sooooooooo").join("\n"), /Found 16 ship squares, in groups of 5, 4, 3, 3, 1/],
  [draw("").with(9, "SoSooooooo").join("\n"), /Found 17 ship squares, in groups of 5, 4, 3, 3, 1, 1/],
])("refuses a board and says what it found: %#", (text, cause) => {
  expect(() => parseBoard(text, CLASSIC)).toThrow(cause);
});

test("ships that touch are refused where the rules forbid it", () => {
  const rules = makeRules({ rows: 3, cols: 4, fleet: [2, 1], touching: false });
  expect(() => parseBoard("SSoo\nooSo\noooo", rules)).toThrow(/don't touch/);
});

test("a board that is half ships is refused if either mark could be the water", () => {
  const rules = makeRules({ rows: 2, cols: 2, fleet: [2] });
  expect(() => parseBoard("##\n**", rules)).toThrow(/Either of two marks/);
  expect(parseBoard("##\n..", rules).layout).toEqual([{ row: 0, col: 0, direction: "across" }]);
});

test("shaped ships are read, even where they touch", () => {
  const rules = makeRules({ rows: 2, cols: 4, fleet: [3, 2], shapes: ["xx/x.", null] });
  const squares = [
    [0, 1],
    [1, 0],
    [1, 1],
  ].map(([row, col]) => ({ row, col }));
  expect(parseBoard(".ABB\nAA..", rules).layout).toMatchObject([
    { squares },
    { row: 0, col: 2, direction: "across" },
  ]);
});
