import { drawLayout, FEEDBACKS, makeRules, Ocean, parseFleet, RuleError, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makePositionCode, parsePositionCode } from "./index.ts";

const positions = fc
  .tuple(
    fc.constantFrom(...FEEDBACKS),
    fc.constantFrom("3,2,2", "xx/x.,1"),
    fc.boolean(),
    fc.nat(36),
    fc.string(),
  )
  .map(([feedback, fleet, touching, shots, seed]) => {
    const [rules, random] = [
      makeRules({ rows: 3, cols: 12, feedback, touching, ...parseFleet(fleet) }),
      new Random(seed),
    ];
    const ocean = new Ocean(rules, drawLayout(rules, random));
    for (const cell of random.shuffled([...Array(36).keys()]).slice(0, Math.min(shots, 25)))
      ocean.fire(squareOf(rules, cell));
    return { rules, shots: ocean.shots, labels: { letters: "columns", columnsFrom: 1 } };
  });

test("a link needs no escaping and gives its position back", () => {
  fc.assert(
    fc.property(positions, (position) => {
      const code = makePositionCode(position);
      expect([encodeURIComponent(code), parsePositionCode(code)]).toEqual([code, position]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a changed link is another position, or gets a message", () => {
  fc.assert(
    fc.property(positions, fc.nat(60), fc.nat(3), fc.string({ maxLength: 3 }), (position, at, cut, added) => {
      const code = makePositionCode(position);
      try {
        parsePositionCode(code.slice(0, at) + added + code.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(RuleError);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a version 1 link opens", () => {
  expect(parsePositionCode("1~4x4~2~touch~named~rows~0~A0h-A1s0").shots).toEqual([
    { row: 0, col: 0, outcome: "hit" },
    { row: 0, col: 1, outcome: "sunk", ship: 0 },
  ]);
});
