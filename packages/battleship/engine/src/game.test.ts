import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  Game,
  makeRecord,
  makeRules,
  Ocean,
  parseRecord,
  parseSquare,
  replay,
  TrackingGrid,
} from "./index.ts";

const layout = [
  { row: 0, col: 0, direction: "across" },
  { row: 2, col: 0, direction: "across" },
];
const small = (changes) => makeRules({ rows: 3, cols: 4, fleet: [2, 1], ...changes });
const start = (changes) => new Game({ rules: small(changes), layouts: [layout, layout], first: 0 });
const squares = (names) => names.split(" ").map((name) => parseSquare(name, { rows: 9, cols: 9 }));
const outcomes = (game, names) => game.fire(squares(names)).map((shot) => shot.outcome);

test("turns alternate, and a sinking names its ship", () => {
  const game = start();
  expect([outcomes(game, "A0"), game.turn]).toEqual([["hit"], 1]);
  expect(game.fire(squares("C0"))).toEqual([{ row: 2, col: 0, outcome: "sunk", ship: 1 }]);
});

test("silent feedback hides a sinking", () => {
  expect(start({ feedback: "silent" }).fire(squares("C0"))).toEqual([{ row: 2, col: 0, outcome: "hit" }]);
});

test("a streak goes on until a miss", () => {
  const game = start({ turn: "streak" });
  const turns = squares("A0 A1 B0").map((square) => game.fire([square]) && game.turn);
  expect(turns).toEqual([0, 0, 1]);
});

test("a salvo has a shot for each ship afloat, and stops at the winning shot", () => {
  const game = start({ turn: "salvo" });
  expect(outcomes(game, "C0 A0")).toEqual(["sunk", "hit"]);
  expect(game.shotsDue).toBe(1);
  game.fire(squares("B3"));
  expect([outcomes(game, "A1 B1"), game.winner, game.shotsDue]).toEqual([["sunk"], 0, 0]);
});

test("a salvo never has more shots than there are untried squares", () => {
  const row = [0, 2].map((col) => ({ row: 0, col, direction: "across" }));
  const rules = makeRules({ rows: 1, cols: 3, fleet: [1, 1], turn: "salvo" });
  const game = new Game({ rules, layouts: [row, row], first: 0, solo: true });
  game.fire(squares("A0 A1"));
  expect(game.shotsDue).toBe(1);
});

test.each(["A0", "A0 A0", "A0 A4"])("the illegal salvo %s changes nothing", (names) => {
  const game = start({ turn: "salvo" });
  expect(() => game.fire(squares(names))).toThrow();
  expect([game.turn, game.shotsBy(0)]).toEqual([0, []]);
});

test("a view is the same whatever is hidden", () => {
  const moved = [layout[0], { row: 2, col: 3, direction: "across" }];
  const games = [layout, moved].map(
    (hidden) => new Game({ rules: small(), layouts: [layout, hidden], first: 0 }),
  );
  for (const game of games) game.fire(squares("A0"));
  expect(games[0].view(0)).toEqual(games[1].view(0));
});

test("a view stays as it was, and a clone goes its own way", () => {
  const game = start();
  game.fire(squares("A0"));
  const [view, copy] = [game.view(1), game.clone()];
  game.fire(squares("C0"));
  expect([view.shots, copy.shotsBy(1), copy.turn, copy.shooters]).toEqual([[], [], 1, [0]]);
  copy.fire(squares("B0"));
  expect([outcomes(copy, "A1"), game.shotsBy(0).length]).toEqual([["sunk"], 1]);
});

test.each([
  ["silent", {}, { outcome: "hit" }],
  ["unnamed", {}, { outcome: "sunk" }],
  ["named", {}, { outcome: "sunk", ship: 0 }],
  ["outline", {}, { outcome: "sunk", ship: 0, squares: squares("A0 A1") }],
  ["every-hit", { ship: 0 }, { outcome: "sunk", ship: 0 }],
])("%s feedback tells just its share", (feedback, hit, sinking) => {
  const ocean = new Ocean(small({ feedback }), layout);
  expect(squares("A1 A0").map((square) => ocean.fire(square))).toStrictEqual([
    { row: 0, col: 1, outcome: "hit", ...hit },
    { row: 0, col: 0, ...sinking },
  ]);
});

test("a salvo of a set size keeps it, whatever has sunk", () => {
  const game = start({ salvoSize: 3 });
  game.fire(squares("C0 B0 B1"));
  expect(game.shotsDue).toBe(3);
});

function trackingGridAfter(rules, ships, names) {
  const ocean = new Ocean(rules, ships);
  for (const square of squares(names)) ocean.fire(square);
  return new TrackingGrid(rules, ocean.shots).marks.map((mark) => mark[0]).join("");
}

test("the tracking grid shows water that the no-touch rule excludes", () => {
  expect(trackingGridAfter(small({ touching: false }), layout, "A0")).toBe("huuu" + "ucuu" + "uuuu");
  expect(trackingGridAfter(small({ touching: false }), layout, "A0 A1")).toBe("sscu" + "cccu" + "uuuu");
});

test("the tracking grid marks only the certain part of a wreck among touching ships", () => {
  const inLine = [0, 2].map((col) => ({ row: 0, col, direction: "across" }));
  expect(trackingGridAfter(makeRules({ rows: 1, cols: 5, fleet: [2, 3] }), inLine, "A0 A2 A1")).toBe("hshuu");
});

const sample = readFileSync(new URL("../samples/game-v1.json", import.meta.url), "utf8");

test("a version 1 record opens whole", () => {
  const record = parseRecord(sample);
  expect(JSON.parse(makeRecord(record))).toEqual({ ...JSON.parse(sample), version: 2 });
  expect(
    replay(record)
      .shotsBy(0)
      .map((shot) => shot.outcome),
  ).toEqual(["hit", "sunk"]);
});

test("a version 2 record opens whole, and only new rules are stored so", () => {
  const text = readFileSync(new URL("../samples/game-v2.json", import.meta.url), "utf8");
  const record = parseRecord(text);
  expect(JSON.parse(makeRecord(record))).toEqual(JSON.parse(text));
  expect(replay(record).shotsBy(0).at(-1)).toMatchObject({ outcome: "sunk", squares: squares("A0 A1 B0") });
});

test.each([
  [sample.slice(0, 80), /not a whole flotilla-game file/],
  [sample.replace('"version":1', '"version":3'), /newer Flotilla/],
  [sample.replace("flotilla-game", "other"), /not a flotilla-game file/],
  [sample.replace('[{"row":0,"col":1}]', '[{"row":0,"col":0}]'), /Move 3 is illegal/],
])("a damaged or newer record is refused: %#", (text, cause) => {
  expect(() => parseRecord(text)).toThrow(cause);
});

test("resigning gives the other side the game, and a game that is over can't be resigned", () => {
  const game = start();
  game.resign(0);
  expect(() => game.resign(1)).toThrow("The game is over.");
  expect(game.winner).toBe(1);
});
