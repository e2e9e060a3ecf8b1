import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cellOf,
  drawLayout,
  FEEDBACKS,
  makeRules,
  Ocean,
  parseFleet,
  squareOf,
  squaresOf,
  TrackingGrid,
} from "./index.ts";

const anyRules = fc
  .tuple(
    fc.constantFrom("3,2,2,1", "xx/x.,3,2", "xx/xx,xxx/.x.,1"),
    fc.constantFrom(...FEEDBACKS),
    fc.boolean(),
  )
  .map(([fleet, feedback, touching]) =>
    makeRules({ rows: touching ? 4 : 6, cols: 5, ...parseFleet(fleet), feedback, touching }),
  );

test("whatever a tracking grid calls sunk or clear is so, and a shown or named wreck is marked whole", () => {
  fc.assert(
    fc.property(anyRules, fc.string(), (rules, seed) => {
      const random = new Random(seed);
      const ocean = new Ocean(rules, drawLayout(rules, random));
      const ships = ocean.layout.map((where, ship) => squaresOf(where, rules.fleet[ship]));
      const trackingGrid = new TrackingGrid(rules);
      for (const cell of random.shuffled([...trackingGrid.marks.keys()])) {
        ocean.fire(squareOf(rules, cell));
        trackingGrid.update(ocean.shots);
        const cellsMarked = (mark) =>
          [...trackingGrid.marks.keys()].filter((each) => trackingGrid.marks[each] === mark);
        const cellsOf = (list) => list.flat().map((square) => cellOf(rules, square));
        const sunk = cellsOf(ships.filter((squares) => squares.every((square) => ocean.isTried(square))));
        expect(sunk).toEqual(expect.arrayContaining(cellsMarked("sunk")));
        expect(cellsMarked("clear").filter((each) => cellsOf(ships).includes(each))).toEqual([]);
        if (/outline|every-hit/.test(rules.feedback)) expect(cellsMarked("sunk")).toHaveLength(sunk.length);
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});
