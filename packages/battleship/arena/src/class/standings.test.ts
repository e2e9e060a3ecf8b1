import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { rankScores } from "./standings.ts";

/** Scores with a part that comes from the layout, which the whole class shares. */
function simulate(random, skills, games) {
  const layouts = Array.from({ length: games }, () => random.below(20));
  return rankScores(
    skills.map((skill, index) => ({
      name: `${index}`,
      scores: layouts.map((layout) => 30 + skill + layout + random.below(20)),
      faults: 0,
    })),
  );
}

test.each([2, 5, 30])("among %i equals, a gap is called clear in at most about 5 classes of 100", (size) => {
  const random = new Random(`equals ${size}`);
  const classes = Array.from({ length: 600 }, () => simulate(random, Array(size).fill(0), 40));
  const wrong = classes.filter((standings) => standings.slice(0, -1).some((each) => !each.withinNoiseOfNext));
  expect(wrong.length / classes.length).toBeLessThan(0.07);
});

test("a real gap is called clear, and the intervals hold the true means", () => {
  const random = new Random("gaps");
  const classes = Array.from({ length: 400 }, () => simulate(random, [0, 3, 6], 300));
  expect(classes.filter(([first]) => first.withinNoiseOfNext).length).toBeLessThan(8);
  const held = classes.filter(([{ interval }]) => interval.low <= 49 && 49 <= interval.high).length;
  expect(held / classes.length).toBeGreaterThan(0.92);
  expect(held / classes.length).toBeLessThan(0.98);
});
