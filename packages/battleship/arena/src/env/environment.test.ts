import { CLASSIC, makeRules, PRESETS, shipSquares } from "@flotilla/engine";
import { expect, test } from "vitest";
import { serveEnvironment } from "./environment.ts";

function open(reset) {
  const serve = serveEnvironment({ rules: CLASSIC, seed: "env" });
  const ask = (message) => JSON.parse(serve(JSON.stringify(message)));
  return { ask, ready: ask({ type: "reset", ...reset }) };
}

/** Sweeps one game's squares in order, and returns every reply up to its end. */
function sweep(ask, others = []) {
  const replies = [];
  for (let cell = 0; !replies.at(-1)?.ended.length; cell++)
    replies.push(ask({ type: "step", squares: [cell, ...others] }));
  return replies;
}

const answersIn = (replies) =>
  replies.flatMap(({ answers }) =>
    Array.from({ length: answers.length / 4 }, (_, at) => answers.slice(4 * at, 4 * at + 4)),
  );

test.each([...Object.entries(PRESETS), ["outline", makeRules({ feedback: "outline", salvoSize: 3 })]])(
  "a sweep sinks the %s fleet, and hears each of its squares once",
  (_, rules) => {
    const replies = sweep(open({ rules }).ask);
    const answers = answersIn(replies);
    expect(answers.map(([, cell]) => cell)).toEqual([...answers.keys()]);
    expect(answers.filter(([, , outcome]) => outcome > 0)).toHaveLength(shipSquares(rules));
    expect(replies.at(-1).ended).toEqual([{ game: 0, won: true, shots: answers.length }]);
    expect(replies.flatMap(({ wrecks }) => wrecks)).toHaveLength(
      rules.feedback === "outline" ? 2 * shipSquares(rules) : 0,
    );
  },
);

test("a game depends on its seed and place, and not on the games beside it", () => {
  expect(sweep(open({ seed: "a", games: 3 }).ask, [null, null])).toEqual(sweep(open({ seed: "a" }).ask));
  expect(sweep(open({ seed: "b" }).ask)).not.toEqual(sweep(open({ seed: "a" }).ask));
});

test("an opponent fires back, and beats a sweep", () => {
  const replies = sweep(open({ opponent: "hard" }).ask);
  expect(replies.map(({ incoming }) => incoming.length)).toEqual(replies.map(() => 2));
  expect(replies.at(-1).ended[0].won).toBe(false);
});

test("an unnamed sinking names no ship", () => {
  const answers = answersIn(sweep(open({ rules: { feedback: "unnamed" } }).ask));
  expect(answers.filter(([, , outcome]) => outcome === 2).map(([, , , ship]) => ship)).toEqual([
    -1, -1, -1, -1, -1,
  ]);
});

test("a refused line changes nothing", () => {
  const { ask } = open({ games: 2 });
  ask({ type: "step", squares: [0, 0] });
  for (const squares of [[1, 0], [1, 100], [1, 0.5], [1]])
    expect(ask({ type: "step", squares })).toHaveProperty("error");
  expect(ask({ type: "reset", opponent: "nobody" }).error).toMatch(/not a strategy/);
  expect(answersIn([ask({ type: "step", squares: [1, 1] })])).toHaveLength(2);
});

test("a fleet too crowded to place uniformly is refused, and a preset may be named", () => {
  const rules = { rows: 6, cols: 6, fleet: [4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2] };
  expect(open({ rules }).ready.error).toMatch(/too crowded/);
  expect(open({ rules: "russian" }).ready.rules.touching).toBe(false);
});
