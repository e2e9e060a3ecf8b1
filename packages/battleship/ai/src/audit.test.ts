import { makeRules } from "@flotilla/engine";
import { expect, test } from "vitest";
import { Audit } from "./audit.ts";

// One 3-ship on a row of seven, at columns 2 to 4. At first the columns' chances are 1, 2, 3, 3, 3, 2 and 1 fifths.
const rules = makeRules({ rows: 1, cols: 7, fleet: [3] });
const layout = [{ row: 0, col: 2, direction: "across" }];
const gameOf = (...cols) => ({
  rules,
  seats: [{ name: "mine" }, { name: "Target" }],
  first: 0,
  solo: true,
  layouts: [layout, layout],
  moves: cols.map((col) => [{ row: 0, col }]),
});

test("each shot is charged to its own kind of loss, and the worst games are named", () => {
  const audit = new Audit();
  audit.add(gameOf(0), 1);
  // After a hit at 3, column 6 is out of reach, and 1 has one chance in three where 2 has two.
  audit.add(gameOf(3, 6, 1, 2, 4), 2);
  const [{ leaks, longest, ...player }, ...others] = audit.players;
  expect(longest).toEqual({ game: 2, shots: 5 });
  expect([player, others]).toEqual([
    { name: "mine", games: 2, forfeits: 0, score: 3, contested: 0, wins: 0, shots: 6, unjudged: 0 },
    [],
  ]);
  expect(leaks.impossible).toEqual({ total: 1, worst: [{ game: 2, lost: 1 }] });
  expect(leaks.hunting.total).toBeCloseTo(2 / 5);
  expect(leaks.hunting.worst[0].game).toBe(1);
  expect(leaks.finishing.total).toBeCloseTo(1 / 3 + 1 / 2);
});

test("a loser gains no score by being stopped early", () => {
  const audit = new Audit();
  audit.add({ ...gameOf(2, 0, 3, 1, 4), solo: undefined }, 1);
  expect(audit.players).toMatchObject([
    { shots: 3, score: null, contested: 1, wins: 1 },
    { shots: 2, score: null, contested: 1, wins: 0 },
  ]);
  audit.add(gameOf(1, 2, 3, 4), 2);
  expect(audit.players[0]).toMatchObject({ games: 2, score: 4, contested: 1, wins: 1 });
});
