import { expect, test } from "vitest";
import { makeRules, parseBoard } from "./index.ts";

const rules = makeRules({ rows: 3, cols: 4, fleet: [3, 2] });
const clean = parseBoard("o S S S\no o o o\nS S o o", rules);

test.each([
  "  | 1 2 3 4\n--+--------\nA | . X X X\nB | . . . .\nC | X X . .",
  ". X X X A\n. . . . B\nX X . . C\n0 1 2 3",
  "  1 2 3 4\nA . X X X A\nB . . . . B\nC X X . . C\n  1 2 3 4",
  "board = [\n  [0, 1, 1, 1],\n  [0, 0, 0, 0],\n  [1, 1, 0, 0],\n]",
  '[["o","S","S","S"],["o","o","o","o"],["S","S","o","o"]]',
  "[ ][X][X][X]\n[ ][ ][ ][ ]\n[X][X][ ][ ]",
  "sep=;\no;S;S;S\no;o;o;o\nS;S;o;o",
  "My fleet, game 2\n\noSSS\noooo\nSSoo",
])("a board is read through what surrounds it: %j", (text) => {
  expect(parseBoard(text, rules)).toEqual(clean);
});

test("an error under a title names the file's own line", () => {
  expect(() => parseBoard("My fleet\no S S S\no o o\nS S o o", rules)).toThrow("Line 3");
});
