import { CLASSIC, drawLayout, Ocean, playSolo } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { gradeShots } from "./grading.ts";
import { LEVELS } from "./levels.ts";
import { BUILT_INS } from "./strategies.ts";

const GAMES = 40;
const meanShots = (strategy) => LEVELS.find((level) => level.strategy === strategy).meanShots;

/** The shots that the review blames a strategy for, in a game that it plays to the end. */
function blameOf(strategy, seed) {
  const layout = drawLayout(CLASSIC, new Random(seed));
  const ocean = new Ocean(CLASSIC, layout);
  playSolo(ocean, BUILT_INS[strategy].start({ rules: CLASSIC, seed }));
  // The other side copies each shot at the same layout, and so is always one behind.
  const moves = ocean.shots.flatMap(({ row, col }) => [[{ row, col }], [{ row, col }]]).slice(0, -1);
  const graded = gradeShots(
    { rules: CLASSIC, layouts: [layout, layout], first: 0, moves },
    { isQuick: true },
  );
  return graded.reduce((sum, { side, cost }) => sum + (side === 0 ? cost : 0), 0);
}

test.each(["beginner", "hunt-target", "parity", "expert"])(
  "the costs of %s's mistakes add up to about the shots that it needs beyond the expert's",
  (strategy) => {
    let blame = 0;
    for (let game = 0; game < GAMES; game++) blame += blameOf(strategy, `blame ${game}`) / GAMES;
    const excess = meanShots(strategy) - meanShots("expert");
    expect(Math.abs(blame - excess)).toBeLessThan(0.5 + 0.25 * excess);
  },
);
