import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { findBalance, findLineup, oddsOfEach, rankShips } from "../index.ts";
import { batchFor } from "../rules/batch.ts";
import { VOLLEY } from "../rules/volley/index.ts";
import { addWins, emptyTally } from "../tally.ts";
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

function megabytesInUse() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

/** Answers each volley battle at once, with a sure win for the Rebels. */
function answerVolleys(beforeEach = () => {}) {
  const spy = vi.spyOn(VOLLEY, "exactOdds").mockImplementation(() => {
    beforeEach();
    const tally = emptyTally(1);
    addWins(tally, "rebel", 1, 1);
    return tally;
  });
  onTestFinished(() => spy.mockRestore());
}

test("ships are ranked one at a time up to 2,000 lines, and exactly past that if the rule can", () => {
  answerTrialsWith(() => ({}));
  expect(rankShips(rostersOf(2000, 1), 1, { rule: "volley" }).rebel.ships).toHaveLength(2000);
  expect(() => rankShips(rostersOf(1, 2001), 1, { rule: "volley" })).toThrow("2,000 lines, not 2,001");
  expect(rankShips(rostersOf(2001, 1), 1).rebel.ships).toHaveLength(2001);
});

test("a ranking doesn't keep each trial's losses", () => {
  answerTrialsWith(() => ({ losses: new Array(2 ** 19).fill(0.5) }));
  const used = [];
  rankShips(rostersOf(12, 1), 1, { rule: "volley", onProgress: () => used.push(megabytesInUse()) });
  expect(used).toHaveLength(13);
  // Each trial's losses take 4 MB.
  expect(Math.max(...used) - used[0]).toBeLessThan(20);
});

test("balance doesn't keep the losses at each team size that it tries", () => {
  const used = [];
  answerVolleys(() => used.push(megabytesInUse()));
  const matchup = { rosters: rostersOf(40_000, 40_000), ships: 4, rule: "volley" };
  findBalance(matchup, { vary: "rebel:attack=1..1" });
  expect(used.length).toBeGreaterThan(20);
  // The losses at each size take about 4 MB.
  expect(Math.max(...used) - used[0]).toBeLessThan(30);
});

test("a range of volley sizes is refused if its lists of losses would be too long", () => {
  answerVolleys();
  const rangeOf = (lines, length) =>
    oddsOfEach(
      { rosters: rostersOf(lines, lines), rule: "volley" },
      Array.from({ length }, (_, index) => index + 1),
    );
  expect(rangeOf(10, 1000)).toHaveLength(1000);
  expect(() => rangeOf(10, 1001)).toThrow("at most 1000 sizes");
  expect(() => rangeOf(100_000, 21)).toThrow("at most 20 sizes");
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

test("a batch looks up a ship's bonuses as often against many types as against one", () => {
  const lookupsAgainst = (types) => {
    let lookups = 0;
    const vs = new Proxy({ T0: 1.5 }, { ownKeys: (bonuses) => ++lookups && Object.keys(bonuses) });
    const imperial = rosterOf(types).map((ship) => ({ ...ship, type: `T${ship.name}` }));
    batchFor({ rosters: { rebel: [{ ...rosterOf(1)[0], vs }], imperial }, ships: 1, rule: "volley" });
    return lookups;
  };
  expect(lookupsAgainst(1000)).toBe(lookupsAgainst(1));
});
