import { BUILT_INS } from "@flotilla/ai";
import { expect, test } from "vitest";
import { bench, tournament } from "./index.ts";
import { sha256 as native } from "./sha256/node.ts";
import { sha256 as portable } from "./sha256/portable.ts";

const sweep = {
  start: () => ({ shoot: ({ shots }) => ({ row: Math.floor(shots.length / 10), col: shots.length % 10 }) }),
};

test("a strategy plays the same as an external player, even one that answers later", async () => {
  const { parity } = BUILT_INS;
  const slow = { start: async (game) => ({ shoot: async (view) => parity.start(game).shoot(view) }) };
  const { comparisons } = await bench({
    strategies: { parity, slow },
    games: 30,
    seed: "s",
    rules: { salvoSize: 3 },
  });
  expect(comparisons[0]).toMatchObject({ games: 30, difference: 0 });
});

test("the views that an external player is given don't change", async () => {
  const views = [];
  const hoarder = { start: () => ({ shoot: (view) => views.push(view) && sweep.start().shoot(view) }) };
  await bench({ strategies: { hoarder }, games: 1 });
  expect(views.map(({ shots }) => shots.length)).toEqual([...views.keys()]);
});

test.each([
  ["crash", () => undefined.row],
  ["repeated-shot", () => ({ row: 0, col: 0 })],
  ["malformed", () => "B7"],
])("an external player forfeits for a %s, as a bot does", async (kind, shoot) => {
  const strategies = { sweep, bad: { start: () => ({ shoot }) } };
  const { standings } = await tournament({ strategies, games: 2, matches: 1 });
  expect(standings[1]).toMatchObject({ name: "bad", wins: 0, faultsByKind: { [kind]: { count: 2 } } });
});

test("an abort returns what is done", async () => {
  const stop = new AbortController();
  const result = await bench({
    strategies: { sweep },
    games: 1e6,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  expect(result).toMatchObject({ interrupted: true, games: 20 });
});

test("a salvo of a set size is counted in turns too", async () => {
  const layouts = [[{ row: 0, col: 5, direction: "across" }]];
  const filler = {
    start: () => ({ shoot: ({ shots, pending }) => ({ row: 0, col: shots.length + pending.length }) }),
  };
  const { strategies } = await bench({
    strategies: { filler },
    rules: { fleet: [2], salvoSize: 3 },
    layouts,
    games: 2,
  });
  expect(strategies[0]).toMatchObject({ mean: 7, meanTurns: 3 });
});

test.each([
  [{ games: 0 }, /games: must be a whole number/],
  [{ gmaes: 5 }, /gmaes is not a known key/],
  [{ margin: 1 }, /exactly two/],
  [{ rules: { turn: "salvo" } }, /no opponent/],
  [{ strategies: { lost: undefined } }, /strategies.lost/],
])("the options %j are refused", async (options, cause) => {
  await expect(bench({ strategies: { sweep }, ...options })).rejects.toThrow(cause);
});

test.each(["hex", "base64url"])("a browser's hashes are Node's, in %s", (encoding) => {
  for (const text of ["", "é/1", "seed/77"]) expect(portable(text, encoding)).toBe(native(text, encoding));
});

test("two entrants that are both withdrawn on the way win nothing from each other", async () => {
  const failing = () => {
    let games = 0;
    return { start: () => (games++ ? { shoot: () => "B7" } : sweep.start()) };
  };
  const strategies = { parity: BUILT_INS.parity, one: failing(), other: failing() };
  const { standings } = await tournament({ strategies, games: 10, matches: 4, seed: "s" });
  expect(standings.map(({ wins, withdrawn }) => [wins, Boolean(withdrawn)])).toEqual([
    [80, false],
    [0, true],
    [0, true],
  ]);
});
