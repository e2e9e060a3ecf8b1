import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { findLineup, rankShips } from "../index.ts";
import { OddsSearch } from "./estimate.ts";

const rosterOf = (length) =>
  Array.from({ length }, (_, line) => ({ name: `${line}`, type: "", attack: 1, defense: 1 + (line % 50) }));
const rostersOf = (rebel, imperial) => ({ rebel: rosterOf(rebel), imperial: rosterOf(imperial) });

/** Answers each trial at once. A spy won't do, since it would keep every answer in memory. */
function answerTrialsWith(answer) {
  const { compare } = OddsSearch.prototype;
  OddsSearch.prototype.compare = () => ({ rebel: 0.5, imperial: 0.5, stalemate: 0, ...answer() });
  onTestFinished(() => {
    OddsSearch.prototype.compare = compare;
  });
}

test("ships are ranked one at a time up to 2,000 lines, and exactly past that if the rule can", () => {
  answerTrialsWith(() => ({}));
  expect(rankShips(rostersOf(2000, 1), 1, { rule: "volley" }).rebel.ships).toHaveLength(2000);
  expect(() => rankShips(rostersOf(1, 2001), 1, { rule: "volley" })).toThrow("2,000 lines, not 2,001");
  expect(rankShips(rostersOf(2001, 1), 1).rebel.ships).toHaveLength(2001);
});

test("a ranking doesn't keep each trial's losses", () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const megabytesInUse = () => collectGarbage() ?? process.memoryUsage().heapUsed / 2 ** 20;
  answerTrialsWith(() => ({ losses: new Array(2 ** 19).fill(0.5) }));
  const used = [];
  rankShips(rostersOf(12, 1), 1, { rule: "volley", onProgress: () => used.push(megabytesInUse()) });
  expect(used).toHaveLength(13);
  // Each trial's losses take 4 MB.
  expect(Math.max(...used) - used[0]).toBeLessThan(20);
});

test.each([
  [2000, 1500],
  [100_000, 30],
])("against %i lines, a lineup tries %i teams", (lines, teams) => {
  let trials = 0;
  answerTrialsWith(() => ({ trial: ++trials }));
  findLineup({ rosters: rostersOf(50, lines), side: "rebel", ships: 10, rule: "volley", seed: "long" });
  expect(trials).toBe(teams);
});
