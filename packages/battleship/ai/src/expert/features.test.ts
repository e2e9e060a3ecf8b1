import { cellOf, drawLayout, makeRules, Ocean, PRESETS, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { BeliefState } from "./belief-state.ts";
import { FEATURES, Features, SHOT_FEATURES } from "./features.ts";

/** Every feature of each shot considered, by its cell. */
function describe(rules, shots) {
  const view = { rules, shots, pending: [] };
  const beliefState = new BeliefState(rules, () => UNIFORM_PRIOR);
  beliefState.update(view, (cell) => !shots.some((shot) => cellOf(rules, shot) === cell));
  const { shared, rows } = new Features(beliefState).describe(view);
  const rowAt = (index) => rows.subarray(index * SHOT_FEATURES.length, (index + 1) * SHOT_FEATURES.length);
  return new Map(beliefState.cells.map((cell, index) => [cell, [...shared, ...rowAt(index)]]));
}

const MIRRORS = [
  ({ row, col }) => ({ row: col, col: row }),
  ({ row, col }) => ({ row, col: 9 - col }),
  ({ row, col }) => ({ row: 9 - row, col }),
];

test.each([
  ["classic", PRESETS.classic],
  ["silent", makeRules({ feedback: "silent" })],
  ["russian", makeRules({ fleet: [4, 3, 3, 2, 1], touching: false })],
])("a shot and its mirror image are described alike: %s", (name, rules) => {
  const random = new Random(name);
  for (const count of [4, 12, 30]) {
    const ocean = new Ocean(rules, drawLayout(rules, random));
    for (const cell of random.shuffled([...Array(100).keys()]).slice(0, count))
      ocean.fire(squareOf(rules, cell));
    const plain = describe(rules, ocean.shots);
    expect(plain.size).toBeGreaterThan(0);
    for (const mirror of MIRRORS) {
      const mirrored = describe(
        rules,
        ocean.shots.map((shot) => ({ ...shot, ...mirror(shot) })),
      );
      for (const [cell, features] of plain)
        expect(mirrored.get(cellOf(rules, mirror(squareOf(rules, cell))))).toEqual(
          features.map((value) => expect.closeTo(value, 4)),
        );
    }
  }
});

test("a shot's features have the values that their names say", () => {
  // The 2 is hit at the end of a row, so the next square sinks it. The 3 is unhit.
  const rules = makeRules({ rows: 1, cols: 12, fleet: [3, 2], feedback: "every-hit" });
  const shots = describe(rules, [{ row: 0, col: 0, outcome: "hit", ship: 1 }]);
  const named = Object.fromEntries(FEATURES.map((name, index) => [name, shots.get(1)[index]]));
  expect([...shots.keys()]).toEqual([1]);
  expect(named).toMatchObject({
    silent: 0,
    hitsNamed: 1,
    salvo: 0,
    bestChance: 1,
    shipsUnhit: 1 / 4,
    shipsWounded: 1 / 2,
    unhit1: 1,
    unhit2: 0,
    logChance: 0,
    sinks: 1,
    hitsUpTo2: 1,
    hitsOf3: 0,
    nearerEdge0: 1,
    furtherEdge1: 1,
    besideHits: 1 / 4,
    besideOpen: 1 / 4,
    diagonalOpen: 0,
  });
});

test("the lattice that finds a ship in fewest shots is rated best", () => {
  // On five squares, a 2 is found by the second and fourth, or else by the first, third and fifth.
  const shots = describe(makeRules({ rows: 1, cols: 5, fleet: [2] }), []);
  const rating = (cell) => shots.get(cell)[FEATURES.indexOf("smallerLattice1")];
  expect([1, 2, 3].map(rating)).toEqual([1, expect.closeTo(2 / 3, 6), 1]);
});
