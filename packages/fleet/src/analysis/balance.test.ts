import fc from "fast-check";
import { expect, test } from "vitest";
import { ARMED, holds, rostersOf, ship } from "../../test/properties.ts";
import { isFair } from "../chances.ts";
import { battleOdds, changeRosters, compareRosters, FleetError, findBalance, sweepOdds } from "../index.ts";

const rosters = {
  rebel: [
    { name: "X: Red=5", type: "Fighter", attack: 10, defense: 45 },
    { name: "Fighter", type: "Bomber", attack: 30, defense: 1 },
  ],
  imperial: [
    { name: "TIE", type: "Fighter", attack: 9, defense: 21, count: 3 },
    { name: "Ace", type: "Fighter", attack: 14, defense: 33 },
  ],
};
const rebelChance = (matchup, set) =>
  battleOdds({ ...matchup, rosters: changeRosters(matchup.rosters, set) }).rebel;

test.each([
  ["rebel:attack=85%", "rebel", "attack", [9, 26]],
  ["REBEL:defence=10%", "rebel", "defense", [5, 1]],
  ["rebel:x: red=5:attack=7", "rebel", "attack", [7, 30]],
  ["rebel:fighter:attack=0", "rebel", "attack", [10, 0]],
  ["imperial:fighter:count=150%", "imperial", "count", [5, 2]],
])("%s", (change, side, stat, values) => {
  expect(changeRosters(rosters, [change])[side].map((line) => line[stat])).toEqual(values);
});

test.each([
  ["imperial:Acce:attack=1", /nearest are: Ace,/],
  ["rebel:defense=0", /from 1 to/],
  ["empire:attack=1", /start with a side/],
  ["rebel:speed=1", /end with a stat/],
  ["rebel:attack", /needs a value/],
  ["rebel:attack=1.5", /not a value/],
])("%s is refused", (change, message) => {
  expect(() => changeRosters(rosters, [change])).toThrow(message);
});

test("any text is a change or a range, or gets a message", () => {
  const piece = fc.constantFrom(
    "rebel",
    "TIE",
    ":",
    "attack",
    "count",
    "=",
    "..",
    "/",
    "%",
    "0",
    "3",
    "9999999999",
    ".5",
    "-",
    " ",
  );
  const text = fc
    .tuple(fc.constantFrom("", "rebel:attack=", "imperial:count=1.."), fc.array(piece, { maxLength: 6 }))
    .map(([start, rest]) => start + rest.join(""));
  holds(
    fc.property(text, (setting) => {
      for (const use of [
        () => changeRosters(rosters, [setting]),
        () => sweepOdds({ rosters, ships: 1 }, { vary: [setting] }),
      ]) {
        try {
          use();
        } catch (error) {
          expect(error).toBeInstanceOf(FleetError);
        }
      }
    }),
    500,
  );
});

test("each point of a grid has the odds that its changes give", () => {
  const matchup = { rosters, ships: 3 };
  const { points } = sweepOdds(matchup, {
    set: ["imperial:TIE:attack=5"],
    vary: ["rebel:attack=90%..110.5%/10.25%", "imperial:Ace:defense=30..31"],
  });
  expect(points.at(-1).set).toEqual([
    "imperial:TIE:attack=5",
    "rebel:attack=110.5%",
    "imperial:Ace:defense=31",
  ]);
  expect(points.map(({ rebel }) => rebel)).toEqual(points.map(({ set }) => rebelChance(matchup, set)));
  expect(points).toHaveLength(6);
});

test("for one stat, balance finds a fair value if there is any, and otherwise the nearest", () => {
  holds(
    fc.property(rostersOf(ARMED, 3), fc.constantFrom(0.3, 0.5), (drawn, target) => {
      const matchup = {
        rosters: { ...drawn, rebel: [{ ...ship(3, 5), name: "Own" }, ...drawn.rebel] },
        ships: 3,
      };
      const { changes, exhaustive } = findBalance(matchup, { vary: "rebel:Own:attack", target });
      const gaps = Array.from({ length: 12 }, (_, value) =>
        Math.abs(rebelChance(matchup, [`rebel:Own:attack=${value}`]) - target),
      );
      expect([exhaustive, changes[0].rebel]).toEqual([true, rebelChance(matchup, changes[0].set)]);
      expect(Math.abs(changes[0].rebel - target)).toBeLessThanOrEqual(
        Math.max(0.01, Math.min(...gaps) + 1e-12),
      );
    }),
    25,
  );
});

test("a range that skips values claims nothing of them, and a far-off fair defense is found", () => {
  expect(findBalance({ rosters, ships: 2 }, { vary: "rebel:attack=50%..150%/50%" }).exhaustive).toBe(false);
  const outgunned = { rosters: { imperial: [ship(100, 10)], rebel: [ship(5, 10)] }, ships: 1 };
  expect(findBalance(outgunned, { vary: "rebel:defense" }).changes[0]).toEqual({
    set: ["rebel:defense=101"],
    imperial: 0.5,
    stalemate: 0,
    rebel: 0.5,
  });
});

test("with no stat named, fair changes come first, and every change and size does what it says", () => {
  const matchup = { rosters, ships: 6 };
  const { changes, sizes } = findBalance(matchup);
  const fair = changes.map(({ rebel }) => isFair(rebel, 0.5));
  expect([fair[0], fair]).toEqual([true, fair.toSorted().reverse()]);
  for (const { set, rebel } of changes) expect(rebel).toBe(rebelChance(matchup, set));
  expect(sizes[0].rebel).toBeCloseTo(battleOdds({ rosters, ships: sizes[0].ships }).rebel, 12);
});

test("a comparison gives each edited, added and dropped ship's effect alone", () => {
  const matchup = { rosters, ships: 3 };
  const newcomer = ship(20, 20);
  const now = {
    rebel: [newcomer, rosters.rebel[0]],
    imperial: changeRosters(rosters, ["imperial:Ace:attack=50"]).imperial,
  };
  const { before, after, edits } = compareRosters(matchup, now);
  const shiftOf = (name) =>
    edits.find((edit) => (edit.after ?? edit.before).name === name).shift + before.rebel;
  expect([edits.length, after.rebel]).toEqual([3, battleOdds({ rosters: now, ships: 3 }).rebel]);
  expect(shiftOf("Ace")).toBeCloseTo(rebelChance(matchup, ["imperial:Ace:attack=50"]), 12);
  expect(shiftOf("Fighter")).toBeCloseTo(rebelChance(matchup, ["rebel:Fighter:count=0"]), 12);
  expect(shiftOf("20/20")).toBeCloseTo(
    battleOdds({ ships: 3, rosters: { ...rosters, rebel: [...rosters.rebel, newcomer] } }).rebel,
    12,
  );
});

test("balance says that a cost can't help, even of rosters without costs", () => {
  expect(() => findBalance({ rosters, ships: 2 }, { vary: "rebel:cost" })).toThrow("doesn't change who wins");
});

test("too many edits are not refused as work that sampling could do", () => {
  const rebel = Array.from({ length: 1001 }, (_, index) => ({ ...ship(5, 5), name: `new ${index}` }));
  expect(() => compareRosters({ rosters, ships: 1 }, { ...rosters, rebel })).toThrow(
    expect.objectContaining({ name: "FleetError", message: expect.stringContaining("at most 1000") }),
  );
});

test.each([undefined, "rebel:attack"])(
  "the verdict on a fair fight is to change nothing (vary %s)",
  (vary) => {
    const mirror = { rosters: { rebel: rosters.imperial, imperial: rosters.imperial }, ships: 10 };
    expect(findBalance(mirror, { vary })).toMatchObject({ changes: [], sizes: [] });
  },
);

test("stalemates favour neither side", () => {
  const roster = [ship(0, 5), ship(3, 5)];
  const balance = findBalance({ rosters: { rebel: roster, imperial: roster }, ships: 1 });
  expect(balance).toMatchObject({ stalemate: 0.25, changes: [] });
});

test("a chance is 1 only if nothing else can happen", () => {
  const roster = [ship(1, 1), ship(100, 100)];
  const { rebel, imperial } = battleOdds({
    rosters: { rebel: roster, imperial: roster },
    ships: { imperial: 1, rebel: 80 },
  });
  expect([rebel < 1, imperial > 0]).toEqual([true, true]);
});

test("of two changes with the same odds, the gentler is offered", () => {
  // Any attack from 7 to 13 takes two hits to destroy the enemy, and 14 makes the Rebels too strong.
  const line = (name, attack, defense) => [{ name, type: "", attack, defense }];
  const matchup = { rosters: { rebel: line("A", 4, 14), imperial: line("B", 7, 14) }, ships: 3 };
  const { changes } = findBalance(matchup, { target: 0.55 });
  expect(changes.flatMap(({ set }) => set)).toContain("rebel:attack=7");
});

test.each([
  [[2, 10, 9, 9], [10, 20], "rebel:defense=339%"],
  [[2, 11, 7, 17], [8, 22], "rebel:C:defense=41"],
])("the gentlest is also found for a percentage, and between two ties", (ours, theirs, change) => {
  const line = (name, attack, defense) => ({ name, type: "", attack, defense });
  const rebel = [line("A", ours[0], ours[1]), line("C", ours[2], ours[3])];
  const { changes } = findBalance({ rosters: { rebel, imperial: [line("B", ...theirs)] }, ships: 2 });
  expect(changes.flatMap(({ set }) => set)).toContain(change);
});
