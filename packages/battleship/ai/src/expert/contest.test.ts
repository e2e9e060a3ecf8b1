import { drawLayout, makeRules, Ocean, PRESETS, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { Belief } from "../inference/belief.ts";
import { findCandidates } from "../inference/candidates.ts";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { holdContest } from "./contest.ts";

function plainRound({ ships, freeChance }, held) {
  const next = held.map(() => 0);
  for (const [index, { cells }] of ships.free.entries()) {
    const strength = cells.reduce((sum, cell) => sum + held[cell] ** 2, 0);
    for (const cell of cells) next[cell] += (freeChance[index] * held[cell] ** 2) / strength;
  }
  return next;
}

test.each([
  // The largest comes first, to leave its numbers in the kernel's memory.
  ["the largest board", makeRules({ rows: 26, cols: 26, fleet: [26, 3] })],
  ["an odd board", makeRules({ rows: 5, cols: 7, fleet: [4, 2, 2, 1] })],
  ["one column", makeRules({ rows: 25, cols: 1, fleet: [3, 2] })],
  ["shapes", PRESETS.shapes],
])("the kernel shares placements out as the plain formula does: %s", (_, rules) => {
  const random = new Random("contest");
  const ocean = new Ocean(rules, drawLayout(rules, random));
  const cells = [...Array(rules.rows * rules.cols).keys()];
  for (const cell of random.shuffled(cells).slice(0, 5)) ocean.fire(squareOf(rules, cell));
  const belief = new Belief(rules);
  belief.update(findCandidates({ rules, shots: ocean.shots }), UNIFORM_PRIOR);
  expect(belief.groups.length).toBeGreaterThan(1);

  for (const group of belief.groups) {
    const results = [new Float64Array(cells.length), new Float64Array(cells.length)];
    holdContest(rules, group, [1, 3], results);
    const afterOne = plainRound(group, group.density);
    const afterThree = plainRound(group, plainRound(group, afterOne));
    expect(results.map((held) => [...held])).toEqual(
      [afterOne, afterThree].map((held) => [...held].map((share) => expect.closeTo(share, 12))),
    );
  }
});
