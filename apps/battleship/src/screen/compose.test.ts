import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { compose } from "./compose.ts";
import { gridPanel } from "./grid.ts";

const GRID = { rows: 10, cols: 10 };

/** The player's own board, and beside it the enemy's, with one hit at row 3 and column 7. */
function draw(size, extra = {}) {
  const marks = Array(100).fill("unknown");
  const panels = [
    gridPanel(GRID, {}, size, { title: "Own", marks: marks.with(12, "ship") }),
    gridPanel(GRID, {}, size, { title: "Enemy", marks: marks.with(37, "hit"), takesClicks: true }),
  ];
  const { lines, squareAt } = compose(
    { title: "Game", panels, messages: [], keys: [["q", "quit"]], ...extra },
    size,
    "",
  );
  return { lines: lines.map(stripVTControlCharacters), squareAt };
}

describe.each([
  { columns: 80, rows: 24 },
  { columns: 101, rows: 31 },
  { columns: 200, rows: 60 },
])("in a window of $columns by $rows", (size) => {
  test("a click lands on the square that is drawn there, and only on the enemy's board", () => {
    const { lines, squareAt } = draw(size);
    const clickOn = (glyph) => {
      const row = lines.findIndex((line) => line.includes(glyph));
      return squareAt(lines[row].indexOf(glyph), row);
    };
    expect([clickOn("X"), clickOn("■")]).toEqual([{ row: 3, col: 7 }, undefined]);
  });

  test("wide titles and many messages stay inside it, with the newest message and the keys", () => {
    const messages = [...Array(30).fill("An older message. ".repeat(9)), "The newest."];
    const { lines } = draw(size, { title: "艦".repeat(120), messages });
    expect(lines.length).toBeLessThanOrEqual(size.rows);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(size.columns);
    expect(lines.slice(-2).map((line) => line.trim())).toEqual(["The newest.", "q quit"]);
  });
});

test("a window that is too small says what it needs, and takes no clicks", () => {
  const { lines, squareAt } = draw({ columns: 60, rows: 10 });
  expect([lines.join(" "), squareAt]).toEqual([expect.stringContaining("70x19, and has 60x10"), undefined]);
});
