import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRoster, parseRoster } from "./index.ts";

const text = fc
  .string({ unit: fc.constantFrom(..."'-=+@\",;\t\n Aé[{"), maxLength: 6 })
  .map((written) => written.trim());
const ship = fc.record({
  name: text.filter(Boolean),
  type: text,
  attack: fc.nat(99),
  defense: fc.integer({ min: 1, max: 99 }),
});

test("a team reads back as itself", () => {
  fc.assert(
    fc.property(fc.array(ship, { minLength: 1, maxLength: 4 }), fc.boolean(), (ships, bom) => {
      expect(parseRoster(makeRoster(ships, { bom }))).toEqual(ships);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("no cell starts like a formula", () => {
  expect(makeRoster([{ name: "-A", type: "=1,2", attack: 1, defense: 2 }])).toBe(`'-A,"'=1,2",1,2\n`);
});
