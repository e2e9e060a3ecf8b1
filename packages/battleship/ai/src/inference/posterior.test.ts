import {
  cellOf,
  drawLayout,
  FEEDBACKS,
  layoutOf,
  makeRules,
  Ocean,
  PRESETS,
  parseFleet,
  placementProblem,
  placementsOf,
  shapesOf,
  squareOf,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findCandidates } from "./candidates.ts";
import { findContradiction } from "./contradiction.ts";
import { estimateLayouts } from "./estimate.ts";
import { posterior, quickChances } from "./posterior.ts";

/** Every legal layout that gives the same answers when the shots are fired at it. */
function bruteForce({ rules, shots }) {
  const place = (layouts, shape) =>
    layouts.flatMap((start) =>
      placementsOf(rules, shape)
        .filter((placement) => !placementProblem(rules, start, placement))
        .map((placement) => [...start, placement]),
    );
  return shapesOf(rules)
    .reduce(place, [[]])
    .filter((placements) => {
      const ocean = new Ocean(rules, layoutOf(placements));
      return shots.every((shot) => JSON.stringify(ocean.fire(shot)) === JSON.stringify(shot));
    });
}

function randomPosition(rules, seed, count) {
  const random = new Random(seed);
  const ocean = new Ocean(rules, drawLayout(rules, random));
  const cells = random.shuffled([...Array(rules.rows * rules.cols).keys()]);
  return { rules, shots: cells.slice(0, count).map((cell) => ocean.fire(squareOf(rules, cell))) };
}

const boards = fc.constantFrom(
  { rows: 3, cols: 4, fleet: [3, 2, 2, 1] },
  { rows: 4, cols: 4, fleet: [2, 3, 3] },
  { rows: 2, cols: 4, fleet: [2, 1, 2, 1, 1] },
  { rows: 1, cols: 9, fleet: [3, 2, 2] },
  { rows: 3, cols: 4, ...parseFleet("xx/x.,xx/x.,3") },
  { rows: 3, cols: 4, ...parseFleet("xx/xx,xxx/.x.,2,1") },
  { rows: 4, cols: 5, ...parseFleet("x.x/xxx,xx/x.,1"), touching: false },
  { rows: 4, cols: 5, fleet: [3, 2, 2, 1], touching: false },
  { rows: 5, cols: 4, fleet: [1, 4], touching: false },
);
const positions = fc
  .tuple(boards, fc.constantFrom(...FEEDBACKS), fc.nat(), fc.nat(12))
  .map(([board, feedback, seed, count]) =>
    randomPosition(makeRules({ ...board, feedback }), `${seed}`, count),
  );

function expectBruteForce(position) {
  const layouts = bruteForce(position);
  const got = posterior(position);
  const want = got.probability.flat().map((_, cell) => {
    const covering = layouts.filter((layout) => layout.some(({ cells }) => cells.includes(cell)));
    return covering.length / layouts.length;
  });
  expect([got.exact, got.layouts]).toEqual([true, `${layouts.length}`]);
  expect(got.probability.flat()).toEqual(want.map((chance) => expect.closeTo(chance, 12)));
  expect(
    quickChances(position, -1).chances.filter((chance, cell) => want[cell] > 0 && !(chance > 0)),
  ).toEqual([]);
}

test("the posterior equals brute force, and the approximation rules out nothing possible", () => {
  fc.assert(fc.property(positions, expectBruteForce), { seed: 4, numRuns: 400 });
});

test.each([
  [4, 4, []],
  [4, 4, [0]],
  [4, 4, [1, 2]],
  [4, 4, [1, 7, 14, 8]],
  [3, 5, [7]],
  [3, 5, [0, 14]],
])("on %ix%i with symmetric misses at %j, the posterior equals brute force", (rows, cols, cells) => {
  const rules = makeRules({ rows, cols, fleet: [3, 3, 2, 1] });
  expectBruteForce({ rules, shots: cells.map((cell) => ({ ...squareOf(rules, cell), outcome: "miss" })) });
});

test("a wrong answer is traced to the first shot that no layout allows", () => {
  fc.assert(
    fc.property(
      positions.filter(({ rules }) => rules.feedback !== "every-hit"),
      fc.nat(),
      ({ rules, shots }, choice) => {
        const flip = ({ row, col, outcome }) => ({ row, col, outcome: outcome === "hit" ? "miss" : "hit" });
        const told = shots.map((shot, index) => (index === choice % shots.length ? flip(shot) : shot));
        const count = findContradiction({ rules, shots: told });
        const allowed = (length) => bruteForce({ rules, shots: told.slice(0, length) }).length > 0;
        expect(count === undefined ? allowed(told.length) : allowed(count - 1) && !allowed(count)).toBe(true);
      },
    ),
    { seed: 5, numRuns: 60 },
  );
});

test("the empty classic board has its known number of layouts", () => {
  expect(posterior({ rules: PRESETS.classic, shots: [] })).toMatchObject({
    exact: true,
    layouts: "30093975536",
  });
});

test("sampling and the approximation both come near the exact figures", () => {
  const position = randomPosition(PRESETS.classic, "near", 20);
  const exact = posterior(position);
  const sampled = estimateLayouts(findCandidates(position), 10_000_000, new Random("sample"));
  expect(sampled.layouts / Number(exact.layouts)).toBeCloseTo(1, 1);
  const { chances } = quickChances(position, -1);
  for (const [cell, chance] of exact.probability.flat().entries()) {
    if (position.shots.some((shot) => cellOf(position.rules, shot) === cell)) continue;
    expect(sampled.covering[cell] / sampled.layouts).toBeCloseTo(chance, 1);
    expect(Math.abs(chances[cell] - chance)).toBeLessThan(0.1);
  }
});

test("past the work limit the posterior is an estimate, and says so", () => {
  const { exact, probability } = posterior({ rules: PRESETS.russian, shots: [] });
  expect(exact).toBe(false);
  expect(probability.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(20, 6);
});
