import { readFileSync } from "node:fs";
import { analyze } from "@flotilla/ai";
import { CLASSIC, makeRules, replay, squareOf } from "@flotilla/engine";
import { expect, test } from "vitest";
import {
  asPlayedBy,
  Daily,
  dailyDate,
  freshPuzzle,
  gameLine,
  PuzzleLog,
  PuzzleModel,
  progressOf,
  puzzlesFrom,
} from "../index.ts";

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

const sample = (name) => readFileSync(new URL(`../../samples/${name}.json`, import.meta.url), "utf8");

function storeOf(text) {
  return {
    load: () => text,
    save(saved) {
      text = saved;
    },
  };
}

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
    const puzzling = new PuzzleModel(puzzle, new PuzzleLog(storeOf()));
    puzzling.choose({ row: 0, col });
    return puzzling.words[0];
  };
  expect([3, 4, 5].map(verdictAt)).toEqual(["A3 is not the best.", "A4 is right!", "A5 is right!"]);
});

test("a version 1 puzzle log knows its puzzle, and keeps the first answer to each", () => {
  const [puzzle] = puzzlesFrom([played([2, 0, 4, 5, 6], 1)]);
  const log = new PuzzleLog(storeOf(sample("puzzles-v1")));
  expect(log.unanswered([puzzle, freshPuzzle("a")])).toEqual([freshPuzzle("a")]);
  log.add(puzzle, false);
  log.add(freshPuzzle("a"), false);
  expect(log.tally).toEqual({ solved: 1, tried: 2 });
});

test("a puzzle from a salvo shows the shots picked so far, and doesn't take them as answers", () => {
  const game = played([], 1, {}, makeRules({ ...row, turn: "salvo", salvoSize: 2 }));
  game.record.moves = [
    [2, 1],
    [4, 0],
    [5, 6],
  ].map((cols) => cols.map((col) => ({ row: 0, col })));
  const puzzle = puzzlesFrom([game]).find(({ position }) => position.shots.length === 2);
  expect([puzzle.picked, puzzle.best]).toEqual([[{ row: 0, col: 4 }], [{ row: 0, col: 5 }]]);
  expect(() => new PuzzleModel(puzzle, new PuzzleLog(storeOf())).choose({ row: 0, col: 4 })).toThrow(
    "tried already",
  );
});

test("a daily board begun before midnight stays open for one more day", () => {
  const store = storeOf();
  new Daily("2027-03-01", 44, store).choose({ row: 0, col: 0 });
  const dates = ["2027-03-02T00:05Z", "2027-03-03T00:05Z"].map((time) => dailyDate(store, Date.parse(time)));
  expect(dates).toEqual(["2027-03-01", "2027-03-03"]);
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
  const store = storeOf(sample("daily-v1"));
  const daily = new Daily("2026-12-26", 44, store);
  expect([daily.position.shots.map(({ outcome }) => outcome), daily.streak]).toEqual([["hit", "miss"], 2]);
  for (let cell = 1; !daily.isDone; cell++) if (cell !== 24) daily.choose(squareOf(CLASSIC, cell));
  expect(daily.result).toBe("Flotilla 2026-12-26: 93 shots, 49 over par. Streak: 3.");
  expect(() => new Daily("2026-01-01", 44, { ...store, save() {} }).choose({ row: 0, col: 0 })).not.toThrow();
  expect(["2026-12-27", "2026-12-28"].map((date) => new Daily(date, 44, store).streak)).toEqual([3, 0]);
});
