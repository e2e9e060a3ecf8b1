import {
  cellOf,
  drawLayout,
  FEEDBACKS,
  layoutProblem,
  makeRules,
  Ocean,
  parseFleet,
  placementsOf,
  shapesOf,
  squareOf,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findCandidates } from "../inference/candidates.ts";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { EndingTable } from "./ending-table.ts";
import { listEndings } from "./endings.ts";
import { FULL_PROOF, perfectPlay } from "./perfect-play.ts";
import { Playouts } from "./playouts.ts";

const solved = (position, limits = FULL_PROOF) =>
  perfectPlay(findCandidates(position), UNIFORM_PRIOR, limits);

test.each([
  [{ rows: 3, cols: 3, fleet: [3, 2] }, 59 / 36],
  [{ rows: 5, cols: 5, fleet: [3] }, 117 / 30],
  [{ rows: 5, cols: 5, fleet: [2] }, 248 / 40],
])("perfect play on %j has its known misses", (changes, misses) => {
  expect(solved({ rules: makeRules(changes), shots: [] }).misses).toBeCloseTo(misses, 9);
});

/** The total misses after each untried cell, by trying every order of shots on real oceans. */
function plainMisses(oceans, untried) {
  return untried.map((cell) => {
    const parts = new Map();
    let misses = 0;
    for (const ocean of oceans.map((each) => each.clone())) {
      const shot = ocean.fire(squareOf(ocean.rules, cell));
      misses += Number(shot.outcome === "miss");
      if (ocean.shipsAfloat > 0)
        parts.set(JSON.stringify(shot), [...(parts.get(JSON.stringify(shot)) ?? []), ocean]);
    }
    const rest = untried.filter((other) => other !== cell);
    for (const part of parts.values()) if (part.length > 1) misses += Math.min(...plainMisses(part, rest));
    return misses;
  });
}

test("under every kind of answer, the mean and the best squares are those of a plain search", () => {
  const games = fc.tuple(
    fc.constantFrom("2,2", "3,2", "xx/x.,2", "2,1,1"),
    fc.constantFrom(...FEEDBACKS),
    fc.string(),
  );
  fc.assert(
    fc.property(games, ([fleet, feedback, seed]) => {
      const rules = makeRules({ rows: 2, cols: 4, ...parseFleet(fleet), feedback });
      const random = new Random(seed);
      const cells = random.shuffled([...Array(8).keys()]);
      const fired = (layout) => {
        const ocean = new Ocean(rules, layout);
        for (const cell of cells.slice(0, 3)) ocean.fire(squareOf(rules, cell));
        return ocean;
      };
      const { shots } = fired(drawLayout(rules, random));
      const oceans = shapesOf(rules)
        .reduce(
          (starts, shape) =>
            starts.flatMap((start) => placementsOf(rules, shape).map((placement) => [...start, placement])),
          [[]],
        )
        .filter((layout) => !layoutProblem(rules, layout))
        .map(fired)
        .filter((ocean) => JSON.stringify(ocean.shots) === JSON.stringify(shots));
      const untried = cells.filter((cell) => !shots.some((shot) => cellOf(rules, shot) === cell));
      const costs = plainMisses(oceans, untried);
      const { misses, best } = solved({ rules, shots });
      expect(misses).toBeCloseTo(Math.min(...costs) / oceans.length, 9);
      expect(best.toSorted()).toEqual(
        untried.filter((_, index) => costs[index] === Math.min(...costs)).sort(),
      );
    }),
    { seed: 8, numRuns: 150 },
  );
});

test("past its work it gives no answer", () => {
  const rules = makeRules({ rows: 4, cols: 4, fleet: [3, 2] });
  expect(solved({ rules, shots: [] }, { ...FULL_PROOF, work: 10_000 })).toBeUndefined();
});

test("playouts cost more misses than perfect play, and fewer with a choice of first shot", () => {
  const rules = makeRules({ rows: 4, cols: 4, fleet: [3, 2] });
  const endings = listEndings(findCandidates({ rules, shots: [] }), UNIFORM_PRIOR, 300);
  const misses = (offered = [...Array(16).keys()]) =>
    264 *
    new Playouts(new EndingTable(rules, endings), Array(rules.rows * rules.cols).fill(1), 1e9).choose(offered)
      .misses;
  expect(misses()).toBeGreaterThan(991);
  expect(misses()).toBeLessThan(misses([0]));
});
