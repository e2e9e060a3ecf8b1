import { BUILT_INS } from "@flotilla/ai";
import { makeRules, PRESETS, replay } from "@flotilla/engine";
import { expect, test } from "vitest";
import {
  GameTable,
  INLINE_AI,
  newTable,
  nextView,
  playersOf,
  playSeat,
  resultWords,
  shipStatuses,
  shotRuns,
  shotRunWords,
  targetMarks,
} from "./index.ts";

const rules = makeRules({ rows: 2, cols: 3, fleet: [2] });
const at = (row, col) => [{ row, col, direction: "across" }];
const fire = (row, col) => ({ type: "fire", squares: [{ row, col }] });

function placedTable(hidden = at(1, 1)) {
  const table = new GameTable(newTable(rules, "secret", [{ name: "North" }, { name: "South" }]));
  table.act(0, { type: "place", layout: at(0, 0) });
  table.act(1, { type: "place", layout: hidden });
  return table;
}

async function playOut(state) {
  const table = new GameTable(state);
  for (const side of [0, 1]) {
    playSeat(table.seat(side), { start: playersOf(INLINE_AI, state.seed, () => state.seats[side]) });
  }
  await nextView(table.seat(0), (view) => view.phase === "over");
  return table.record;
}

test("a view is the same whatever is hidden", () => {
  const [one, other] = [at(1, 1), at(0, 1)].map((hidden) => placedTable(hidden));
  for (const table of [one, other]) table.act(0, fire(0, 0));
  expect(one.view(0)).toEqual(other.view(0));
});

test.each([
  [1, fire(0, 0), /not your turn/],
  [0, fire(2, 0), /off the board/],
  [0, { type: "place", layout: at(1, 0) }, /already placed/],
  [0, { type: "rematch" }, /isn't over/],
])("a refused action has a reason and changes nothing: %#", (side, action, reason) => {
  const table = placedTable();
  expect(() => table.act(side, action)).toThrow(reason);
  expect(table.view(0)).toEqual(placedTable().view(0));
});

test("the end reveals the enemy's fleet but not the seed, and a rematch keeps the score", () => {
  const table = placedTable();
  table.act(0, fire(1, 1));
  table.act(1, { type: "resign" });
  const view = table.view(0);
  expect(resultWords(view)).toBe("South resigned. You win.");
  expect(targetMarks(view).slice(4)).toEqual(["hit", "ship"]);
  expect(JSON.stringify(view)).not.toContain("secret");

  for (const side of [0, 1]) table.act(side, { type: "rematch" });
  expect(table.view(1)).toMatchObject({ round: 2, phase: "placing", score: { own: 0, opponent: 1 } });
  expect(table.state.first).toBe(1);
});

test("shots are told in order", () => {
  const table = placedTable();
  for (const [side, row, col] of [
    [0, 1, 1],
    [1, 1, 0],
    [0, 1, 2],
  ])
    table.act(side, fire(row, col));
  const view = table.view(1);
  expect(shotRuns(view, 1).map((salvo) => shotRunWords(view, salvo, { columnsFrom: 1 }))).toEqual([
    "You fired at B1: miss.",
    "North fired at B3: hit and sank your 2-ship.",
  ]);
  expect(shipStatuses(view, "own")[0].sunk).toBe(true);
});

function seatAfter(finished, side) {
  const seat = finished.seats[side];
  return {
    ...seat,
    prior: "people",
    memory: BUILT_INS[seat.strategy].learn?.(seat.memory, replay(finished).view(side)),
  };
}

const cases = Object.keys(PRESETS).flatMap((preset) =>
  Object.keys(BUILT_INS).map((strategy) => [strategy, preset]),
);
test.each(cases)("%s resumes a %s game exactly as the unbroken one went", async (strategy, preset) => {
  const seat = { name: "Computer", strategy };
  const first = await playOut(newTable(PRESETS[preset], "first", [seat, seat]));
  const whole = await playOut(
    newTable(PRESETS[preset], "second", [seatAfter(first, 0), seatAfter(first, 1)]),
  );
  for (const share of [0.3, 0.8]) {
    const saved = JSON.parse(
      JSON.stringify({ ...whole, moves: whole.moves.slice(0, share * whole.moves.length) }),
    );
    expect((await playOut(saved)).moves).toEqual(whole.moves);
  }
});
