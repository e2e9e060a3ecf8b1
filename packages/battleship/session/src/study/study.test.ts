import { readFileSync } from "node:fs";
import { analyze } from "@flotilla/ai";
import { CLASSIC, makeRules, replay, squareOf } from "@flotilla/engine";
import { expect, test } from "vitest";
import { asPlayedBy, Daily, freshPuzzle, gameLine, PuzzleModel, progressOf, puzzlesFrom } from "../index.ts";

const row = makeRules({ rows: 1, cols: 7, fleet: [3] });
const layout = [{ row: 0, col: 4, direction: "across" }];
const played = (cols, at, user = {}, rules = row) => ({
  at,
  record: {
    rules,
    seed: "",
    seats: [
      { name: "You", ...user },
      { name: "C", strategy: "parity" },
    ],
    score: [0, 0],
    first: 0,
    solo: true,
    layouts: [layout, layout],
    moves: cols.map((col) => [{ row: 0, col }]),
  },
});

test("progress keeps rules and aided games apart, and names the commonest mistake", () => {
  const games = [
    played([2, 0, 1, 4, 5, 6], 2),
    played([4, 5, 6], 1, { aided: true }),
    played([4, 5, 6], 3, {}, makeRules({ ...row, cols: 8 })),
    played([2], 4),
  ];
  const [main, other] = progressOf(games, undefined);
  expect([main.rules.cols, other.rules.cols]).toEqual([7, 8]);
  expect(main).toMatchObject({
    aidedGames: 1,
    games: [{ at: 2 }],
    mistakes: [{ kind: "impossible", count: 2 }],
  });
  expect(main.levels[1]).toMatchObject({ games: 1, fewestShots: 6 });
});

test("a mistake comes back as a puzzle, with the position as it was", () => {
  const [puzzle] = puzzlesFrom([played([2, 0, 4, 5, 6], 1)]);
  expect(puzzle.position.shots).toEqual([{ row: 0, col: 2, outcome: "miss" }]);
  const verdictAt = (col) => {
    const puzzling = new PuzzleModel(puzzle);
    puzzling.choose({ row: 0, col });
    return puzzling.words[0];
  };
  expect([3, 4, 5].map(verdictAt)).toEqual(["A3 is not the best.", "A4 is right!", "A5 is right!"]);
});

test("a fresh puzzle's answers are the proved ones", () => {
  for (const seed of ["a", "b", "c"]) {
    const { position, best, why } = freshPuzzle(seed);
    const { optimal } = analyze(position, { solve: true });
    expect(new Set(best)).toEqual(new Set(optimal.best));
    expect(why).toContain(optimal.shots.toFixed(2));
  }
});

test("a game played from the second seat is kept as the user's own", () => {
  const record = {
    ...played([4, 0, 5, 1, 6], 1).record,
    solo: undefined,
    seats: [{ name: "Host" }, { name: "Guest" }],
  };
  expect([replay(record).winner, gameLine(asPlayedBy(record, 1))]).toMatchObject([
    0,
    { against: "Host (friend)", result: "lost after 2 shots" },
  ]);
});

test("a version 1 diary opens, a streak breaks at a missed day, and the result names no square", () => {
  let text = readFileSync(new URL("../../samples/daily-v1.json", import.meta.url), "utf8");
  const store = {
    load: () => text,
    save(saved) {
      text = saved;
    },
  };
  const daily = new Daily("2026-12-26", 44, store);
  expect([daily.position.shots.map(({ outcome }) => outcome), daily.streak]).toEqual([["hit", "miss"], 2]);
  for (let cell = 1; !daily.isDone; cell++) if (cell !== 24) daily.choose(squareOf(CLASSIC, cell));
  expect(daily.result).toBe("Flotilla 2026-12-26: 93 shots, 49 over par. Streak: 3.");
  expect(() => new Daily("2026-01-01", 44, { ...store, save() {} }).choose({ row: 0, col: 0 })).not.toThrow();
  expect(["2026-12-27", "2026-12-28"].map((date) => new Daily(date, 44, store).streak)).toEqual([3, 0]);
});
