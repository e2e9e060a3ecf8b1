import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, spelledOut } from "../../test/properties.ts";
import { enumerateVolleys } from "../../test/volley-enumeration.ts";
import {
  battleOdds,
  bySide,
  changeRosters,
  findBalance,
  parseRoster,
  SIDES,
  sampleBattles,
  startBattle,
} from "../index.ts";
import { batchFor, plainBatch } from "../rules/batch.ts";
import { VOLLEY } from "../rules/volley/index.ts";
import { oddsOf, sampledOdds } from "./estimate.ts";

const HEADER = "name,type,attack,defense,count,accuracy,shots,armor,shields,absorb,vs Big";
const ENDINGS = ["rebel", "imperial", "draw", "stalemate", "undecided"];
const roster = (...lines) => parseRoster([HEADER, "# no totals", ...lines].join("\n"));

const line = fc
  .tuple(
    fc.constantFrom("Big", "BIG", "Small"),
    fc.constantFrom("0", "1", "2", "d3", "d2-1", "2d2+1"),
    fc.integer({ min: 1, max: 3 }),
    fc.integer({ min: 1, max: 2 }),
    fc.constantFrom("100%", "50%", "2/3", "4+ d10", "-"),
    fc.constantFrom("", "2", "d2", "d3-1"),
    fc.constantFrom("", "", "1"),
    fc.constantFrom("", "", "1"),
    fc.constantFrom("", "", "1"),
    fc.constantFrom("", "50%", "1.5"),
  )
  .map((cells) => `S,${cells.join()}`);
const side = fc.array(line, { minLength: 1, maxLength: 2 }).map((lines) => roster(...lines));
const matchups = fc.record({
  rosters: fc.record({ rebel: side, imperial: side }),
  ships: fc.constant("in-order"),
  rounds: fc.constantFrom(undefined, undefined, 1, 3),
});
const totalLost = (odds, which) => odds.losses[which].reduce((sum, { mean }) => sum + mean, 0);

function expectEnumerated(odds, want, digits) {
  for (const ending of ENDINGS) expect(odds[ending], ending).toBeCloseTo(want[ending], digits);
  expect(odds.meanRounds).toBeCloseTo(want.meanRounds, digits - 1);
  for (const [index, which] of SIDES.entries())
    expect(totalLost(odds, which)).toBeCloseTo(want.lost[index], digits - 1);
}

test("exact odds, rounds and losses equal a plain enumeration", () => {
  const agrees = (matchup) => {
    const odds = battleOdds(matchup);
    expect(odds.sampled).toBeUndefined();
    expectEnumerated(
      odds,
      enumerateVolleys(
        bySide((each) => spelledOut(matchup.rosters[each])),
        matchup.rounds,
      ),
      10,
    );
  };
  holds(fc.property(matchups, agrees), 150);
});

test("armies in which every hit is a kill take a shorter way to the same odds", () => {
  const rosters = {
    rebel: roster("A,,1,1,5,1/6,,,,1", "B,,1,1,3,3/6,2"),
    imperial: roster("C,,1,1,7,2/6", "D,,1,1,2,4/6,d2"),
  };
  for (const rounds of [undefined, 2])
    expectEnumerated(
      battleOdds({ rosters, ships: "in-order", rounds }),
      enumerateVolleys(
        bySide((each) => spelledOut(rosters[each])),
        rounds,
      ),
      10,
    );
});

test("a random team stands in its file's order, and its exact odds are the mean over every draw", () => {
  const rosters = { rebel: roster("Wall,,1,3,1,50%", "Gun,,d3,1,2,2/3"), imperial: roster("Foe,,2,2,2,50%") };
  const lines = spelledOut(rosters.rebel);
  const each = lines.flatMap((_, first) =>
    lines.map(
      (_, second) =>
        enumerateVolleys({
          rebel: [first, second].sort().map((at) => lines[at]),
          imperial: spelledOut(rosters.imperial),
        }).rebel,
    ),
  );
  const odds = battleOdds({ rosters, ships: { rebel: 2, imperial: "in-order" } });
  expect(odds.rebel).toBeCloseTo(each.reduce((sum, chance) => sum + chance) / each.length, 10);
});

test.each([
  ["the tuned batch", (matchup) => batchFor(matchup), 20_000],
  ["narrated battles", (matchup) => plainBatch(matchup, VOLLEY), 1500],
])("%s agree with the exact odds", (_, makeBatch, runs) => {
  const agrees = (matchup, drawn) => {
    const sized = drawn ? { ...matchup, ships: 2 } : matchup;
    const [exact, sample] = [battleOdds(sized), oddsOf(makeBatch(sized)(runs, new Random("batch")), sized)];
    // Five standard errors, with the widest spread that each figure can have.
    const error = 5 / Math.sqrt(runs);
    for (const ending of ENDINGS) expect(Math.abs(sample[ending] - exact[ending])).toBeLessThan(error / 2);
    for (const which of SIDES)
      expect(Math.abs(totalLost(sample, which) - totalLost(exact, which))).toBeLessThan(2 * error);
    expect(Math.abs(sample.meanRounds - exact.meanRounds)).toBeLessThanOrEqual(
      3 * error * (1 + exact.meanRounds),
    );
  };
  holds(fc.property(matchups, fc.boolean(), agrees), 40);
});

test("a ship that is destroyed in a round still fires in it, and spare damage is lost", () => {
  const rosters = { imperial: roster("Gun,,9,1,1,100%"), rebel: roster("Dart,,1,1,2,100%") };
  const events = [...startBattle({ rosters, ships: "in-order" }, "s").events];
  expect(events.map(({ side, defenseLeft, winner }) => winner ?? `${side} ${defenseLeft}`)).toEqual([
    "imperial 0",
    "rebel 0",
    "rebel",
  ]);
  expect(battleOdds({ rosters, ships: "in-order" })).toMatchObject({
    rebel: 1,
    meanRounds: 1,
    meanSurvivors: { rebel: 1 },
  });
});

test("a bonus rounds half up, even where binary fractions fall short", () => {
  const rosters = { imperial: roster("Gun,,30,1,1,100%,,,,,115%"), rebel: roster("Hulk,Big,0,35,1") };
  expect(battleOdds({ rosters, ships: "in-order" }).meanRounds).toBe(1);
});

test("a chance too small to follow is not called impossible", () => {
  const rosters = { imperial: roster("Horde,,1,1,60,50%"), rebel: roster("Few,,1,1,3,50%") };
  const { imperial, rebel } = battleOdds({ rosters, ships: "in-order" });
  expect([imperial < 1, rebel > 0, rebel < 1e-15]).toEqual([true, true, true]);
});

test("a batch reports the cost lost, and a battle that would never end is refused", async () => {
  const priced = (attack, defense) => [
    { name: "A", type: "", attack, defense, accuracy: 1, count: 2, cost: 1.5 },
  ];
  const sample = await sampleBattles(
    { rosters: { imperial: priced(1, 1), rebel: priced(1, 9) }, ships: "in-order" },
    { runs: 3, seed: "s" },
  );
  expect(sample).toMatchObject({
    wins: { rebel: 3, draw: 0 },
    costLost: { imperial: 3, rebel: 0 },
    losses: { imperial: [{ name: "A", mean: 2 }] },
  });
  expect(() => battleOdds({ rosters: bySide(() => priced(1, 1e9)), ships: "in-order" })).toThrow(
    /runs past 1,000,000 rounds/,
  );
});

test("where chances are sampled, balance puts a fair change first, and prices no ship out of the game", () => {
  const army = (rows) =>
    parseRoster(`name,cost,count,accuracy,shots,attack,defense\n${rows.join("\n")}`, { toHit: "d6+" });
  const rosters = {
    imperial: army(["Tadpole,1,4,5+,1,1,1", "Bullfrog,3,2,4+,2,1,2", "Toad,9,1,3+,1,d3,4"]),
    rebel: army(["Chick,2,3,4+,1,1,1", "Spearbill,4,2,3+,2,1,2", "Grey,6,1,3+,2,d3,5"]),
  };
  const matchup = { rosters, ships: "budget", budget: 12 };
  const fair = findBalance(matchup).changes.map(
    ({ rebel, imperial }) => Math.abs(rebel / (rebel + imperial) - 0.5) <= 0.01,
  );
  expect(fair).toEqual(fair.toSorted().reverse());
  const cheap = changeRosters(rosters, ["rebel:Grey:cost=1"]);
  const { changes } = findBalance({ ...matchup, rosters: cheap }, { vary: "rebel:Grey:cost=12..14/1" });
  expect(changes.map(({ set }) => set)).toEqual([["rebel:Grey:cost=12"]]);
});

test("a sample's time limit counts the dice, so ships that roll many get fewer battles", () => {
  const runsWith = (attack, shots) => {
    const ships = roster(`Fort,Big,${attack},1000000,3,50%,${shots},,,,`);
    const matchup = {
      rosters: bySide(() => ships),
      ships: bySide(() => "in-order"),
      rule: "volley",
      rounds: 5,
    };
    return sampledOdds(matchup, { seed: "dice", maxSeconds: 0.02 }).sampled.runs;
  };
  expect(runsWith("1", 200)).toBeLessThan(runsWith("1", 1) / 20);
  expect(runsWith("100d6", 4)).toBeLessThan(runsWith("1", 4) / 20);
});

test("dice past the limit are refused with that limit", () => {
  expect(roster("Fort,Big,100d1000,1,1,,,,,,")).toHaveLength(1);
  for (const dice of ["101d6", "d1001"])
    expect(() => roster(`Fort,Big,${dice},1,1,,,,,,`)).toThrow("at most 100 dice of 1000 sides");
});
