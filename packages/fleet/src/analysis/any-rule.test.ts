import { expect, test } from "vitest";
import { marginOf } from "../chances.ts";
import {
  battleOdds,
  changeMatchup,
  changeRosters,
  compareRosters,
  costMatrix,
  findBalance,
  findLineup,
  oddsOfEach,
  parseRoster,
  rankShips,
  sweepOdds,
} from "../index.ts";
import { statText } from "../stats.ts";
import { OddsSearch, sampledOdds } from "./estimate.ts";
import { searchLineups } from "./lineup.ts";

const roster = (...lines) =>
  parseRoster(["name,type,attack,defense,count,cost,accuracy,armor", ...lines].join("\n"));
const rosters = {
  imperial: roster("Gnat,Fighter,1,1,3,1,8+ d10", "Pike,Frigate,d3,3,1,4,6+ d10"),
  rebel: roster("Wasp,Fighter,1,1,2,1,7+ d10", "Ark,Capital,d3+1,4,1,6,4+ d10,1"),
};
const matchup = { rosters, ships: "in-order", names: { imperial: "Red: North", rebel: "Blue" } };
const oddsAfter = (set) => battleOdds(changeMatchup(matchup, set));

test.each([
  ["Blue:Ark:accuracy=+2", "accuracy", "2+ d10"],
  ["Blue:Ark:accuracy=+9", "accuracy", "1+ d10"],
  ["Blue:Ark:accuracy=40%", "accuracy", "40%"],
  ["Blue:Ark:attack=-2", "attack", "d3-1"],
  ["Blue:Ark:attack=200%", "attack", "d3+4"],
  ["Blue:Ark:attack=5", "attack", "5"],
  ["Blue:Ark:armour=2", "armor", "2"],
  ["Blue:Ark:cost=5.5", "cost", "5.5"],
  ["Blue:Ark:vs fighter=150%", "vs Fighter", "150%"],
])("%s makes the %s %s", (change, stat, want) => {
  expect(statText(changeRosters(rosters, [change], matchup.names).rebel[1], stat)).toBe(want);
});

test("a stat that the rule ignores can't be changed", () => {
  const plain = parseRoster("A,T,1,1");
  expect(() => changeMatchup({ rosters: { rebel: plain, imperial: plain } }, ["rebel:armor=1"])).toThrow(
    /duel rule doesn't use armor/,
  );
});

test("balance offers printable values under the sides' names, and each has the odds that it claims", () => {
  const { changes } = findBalance(matchup);
  expect(changes.length).toBeGreaterThan(4);
  for (const { set, rebel, draw } of changes) {
    expect(set[0]).toMatch(/^(Red: North|Blue):.*=([+-]?\d+|\d+\+ d10|d3([+-]\d+)?)$/);
    expect(oddsAfter(set)).toMatchObject({ rebel, draw });
  }
  expect(
    findBalance(matchup, { vary: "Blue:Ark:accuracy" }).curve.map(({ set }) => set[0].split("=")[1]),
  ).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((face) => `${face}+ d10`));
});

test("a cost is varied only where teams are bought", () => {
  expect(() => findBalance(matchup, { vary: "Blue:cost" })).toThrow(/Give a budget/);
  const bought = {
    rosters: { imperial: roster("A,,1,1,1,2,50%"), rebel: roster("B,,1,1,1,1,50%") },
    ships: "budget",
    budget: 12,
  };
  expect(findBalance(bought, { vary: "rebel:cost" }).changes[0].set).toEqual(["rebel:cost=2"]);
});

test.each([
  ["Blue:Ark:accuracy=6+ d10..4+ d10", ["6+ d10", "5+ d10", "4+ d10"]],
  ["Blue:Ark:accuracy=1/6..3/6", ["1/6", "2/6", "3/6"]],
  ["Blue:Ark:accuracy=30%..50%/10%", ["30%", "40%", "50%"]],
  ["Blue:Ark:attack=-1..1", ["-1", "+0", "+1"]],
])("a sweep of %s", (vary, values) => {
  const { points } = sweepOdds(matchup, { vary: [vary] });
  expect(points.map(({ set }) => set[0].split("=")[1])).toEqual(values);
  for (const { set, rebel } of points) expect(oddsAfter(set).rebel).toBe(rebel);
});

test("rank tries one more of each ship, and compare sees a change to any stat", () => {
  const { baseline, ships } = rankShips(rosters, "in-order").rebel;
  expect(baseline).toBe(battleOdds(matchup).rebel);
  expect(ships.map(({ name, winChance }) => [name, winChance])).toEqual([
    ["Ark", oddsAfter(["rebel:Ark:count=2"]).rebel],
    ["Wasp", oddsAfter(["rebel:Wasp:count=3"]).rebel],
  ]);
  const { edits, after } = compareRosters(matchup, changeRosters(rosters, ["rebel:Ark:armor=0"]));
  expect([edits.length, after.rebel]).toEqual([1, oddsAfter(["rebel:Ark:armor=0"]).rebel]);
});

test("lineup proves the best team for a budget, and its local search finds the same", () => {
  const query = { rosters, side: "imperial", ships: "in-order", budget: 9, repeats: true, seed: "s" };
  const best = findLineup(query);
  expect([best.proved, best.cost]).toEqual([true, 9]);
  expect(battleOdds({ rosters: { ...rosters, imperial: best.team }, ships: "in-order" }).imperial).toBe(
    best.winChance,
  );
  expect(searchLineups(query, { exhaustive: false }).winChance).toBeCloseTo(best.winChance, 12);
});

test("a sampled interval holds the exact chance about 95 times in 100", () => {
  const exact = battleOdds(matchup).rebel;
  const covered = Array.from({ length: 600 }, (_, seed) =>
    sampledOdds(matchup, { seed: `${seed}`, maxSeconds: 1, mostRuns: 500 }),
  ).filter((odds) => Math.abs(odds.rebel - exact) <= marginOf(odds, "rebel"));
  expect(covered.length / 600).toBeGreaterThan(0.93);
  expect(covered.length / 600).toBeLessThan(0.99);
});

test("where exact work would take too long, either rule samples, and a search reports on a fresh seed", () => {
  const duel = { rosters: { rebel: parseRoster("A,T,5,7"), imperial: parseRoster("B,T,4,9") } };
  for (const setup of [matchup, duel]) {
    const [exact, sampled] = [10, 1e-7].map((maxSeconds) => oddsOfEach(setup, [3], { maxSeconds })[0]);
    expect([exact.sampled, sampled.sampled.runs >= 20]).toEqual([undefined, true]);
  }
  const [bought, search] = [{ rosters, ships: "budget", budget: 9 }, new OddsSearch(500)];
  const found = search.compare(bought);
  expect(search.compare(bought)).toEqual(found);
  expect(search.confirm(bought, found, 100).sampled.seed).not.toBe(found.sampled.seed);
});

const TRIANGLE = parseRoster(
  "name,type,attack,defense,cost,accuracy,vs Rock,vs Paper,vs Shears\n" +
    "Rock,Rock,2,4,2,50%,,,200%\nPaper,Paper,2,4,2,50%,200%\nShears,Shears,2,4,2,50%,,200%\nDud,Rock,2,4,5,50%,,,200%",
);

test("a matrix of ships finds a ring, a ship never worth buying, and its fair cost", () => {
  const matrix = costMatrix({ factions: [{ name: "All", ships: TRIANGLE }], budget: 10 });
  const fives = {
    rosters: { imperial: [{ ...TRIANGLE[0], count: 5 }], rebel: [{ ...TRIANGLE[2], count: 5 }] },
    ships: "in-order",
  };
  const { imperial, draw } = battleOdds(fives);
  expect(matrix.score[0][2]).toBeCloseTo(imperial + draw / 2, 12);
  expect(matrix).toMatchObject({
    by: "ship",
    rings: [["Rock", "Shears", "Paper"]],
    neverWorthBuying: [{ name: "Dud" }],
  });
  expect(matrix.fairCosts.at(-1)).toMatchObject({ name: "Dud", cost: 2, margin: 0 });
});

test("equal factions are seldom told apart, and a dearer one is given the discount that makes it fair", () => {
  const faction = (name, factor) => ({
    name,
    ships: TRIANGLE.slice(0, 2).map((ship, index) => ({ ...ship, cost: factor * (2 + index) })),
  });
  const runs = Array.from({ length: 200 }, (_, seed) =>
    costMatrix({ factions: [faction("A", 1), faction("B", 1)], budget: 12, precision: 0.1, seed: `${seed}` }),
  );
  expect(runs.filter(({ score, margin }) => Math.abs(score[0][1] - 0.5) > margin[0][1]).length).toBeLessThan(
    16,
  );
  expect(runs.flatMap(({ tooStrong, neverWorthBuying }) => [...tooStrong, ...neverWorthBuying])).toEqual([]);
  const { tooStrong, fairCosts } = costMatrix({
    factions: [faction("A", 1), faction("B", 2)],
    budget: 24,
    precision: 0.03,
  });
  expect([tooStrong, fairCosts[1].name]).toEqual([["A"], "B"]);
  expect(Math.abs(fairCosts[1].percent - 50)).toBeLessThanOrEqual(3);
});
