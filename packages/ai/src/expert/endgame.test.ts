import { hullsOf, layoutProblem, makeRules, Ocean, slotsOf, squareOf } from "@flotilla/engine";
import { expect, test } from "vitest";
import { findCandidates } from "../inference/candidates.ts";
import { UNIFORM_PRIOR } from "../inference/prior.ts";
import { Endgame } from "./endgame.ts";
import { listEndings } from "./endgame-layouts.ts";

/** The misses over every layout of two ships, for a shooter that takes the search's choice among `offered` squares. */
function totalMisses(rules, offered) {
  const cells = [...Array(rules.rows * rules.cols).keys()];
  const layouts = slotsOf(rules, hullsOf(rules)[0])
    .flatMap((long) => slotsOf(rules, hullsOf(rules)[1]).map((short) => [long.placement, short.placement]))
    .filter((layout) => !layoutProblem(rules, layout));
  return layouts.reduce((misses, layout) => {
    const ocean = new Ocean(rules, layout);
    while (ocean.shipsAfloat > 0) {
      const endings = listEndings(findCandidates(ocean), UNIFORM_PRIOR, 1000);
      const cell = new Endgame(
        rules,
        endings,
        cells.map(() => 1),
      ).choose(offered ? cells : []);
      ocean.fire(squareOf(rules, cell));
    }
    return misses + ocean.shots.filter(({ outcome }) => outcome === "miss").length;
  }, 0);
}

test("the search misses less than the likeliest square does, and comes near perfect play's 991", () => {
  const rules = makeRules({ rows: 4, cols: 4, fleet: [3, 2] });
  const searched = totalMisses(rules, true);
  expect(searched).toBeLessThan(totalMisses(rules, false));
  expect(searched).toBeGreaterThanOrEqual(991);
  expect(searched).toBeLessThan(1.02 * 991);
});
