import { cellOf, drawLayout, makeRules, Ocean, PRESETS, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { Features, SHOT_FEATURES } from "./features.ts";
import { Sight } from "./sight.ts";

/** Every feature of each shot considered, by its cell. */
function describe(rules, shots) {
  const view = { rules, shots, pending: [] };
  const sight = new Sight(rules, () => UNIFORM_PRIOR);
  sight.look(view, (cell) => !shots.some((shot) => cellOf(rules, shot) === cell));
  const { shared, rows } = new Features(sight).describe(view);
  const rowAt = (index) => rows.subarray(index * SHOT_FEATURES.length, (index + 1) * SHOT_FEATURES.length);
  return new Map(sight.cells.map((cell, index) => [cell, [...shared, ...rowAt(index)]]));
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
    const ocean = new Ocean(rules, drawLayout(rules, random).layout);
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
