import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRoster, parseRoster, parseSheet, rewriteSheet } from "../index.ts";

const text = fc
  .string({ unit: fc.constantFrom(..."'-=+@\",;\t\n Aé[{#/1"), maxLength: 6 })
  .map((written) => written.trim());
const ship = fc.record({
  name: text.filter(Boolean),
  type: text,
  attack: fc.nat(3),
  defense: fc.integer({ min: 1, max: 4 }),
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

test("a count of 0 leaves a line out, and columns that play no part are named", () => {
  const text = "Name,Qty,Points,Attack,Defense,Notes\nA,2,5,1,1,old\nB,0,0,1,1,\n";
  expect(parseRoster(text)).toEqual([{ name: "A", type: "", attack: 1, defense: 1, count: 2, cost: 5 }]);
  expect(parseSheet(text).notes).toEqual(["This column is not used: Notes."]);
  expect(parseRoster(makeRoster(parseRoster(text)))).toEqual(parseRoster(text));
  expect(() => parseRoster(text.replace("A,2", "A,"))).toThrow("Line 2: the count is missing");
});

test("a sheet is rewritten with its title, separator and other columns", () => {
  const sheet = parseSheet('My fleet\nName;Notes;Attack;Defense;Turn\n\'-A;"a;b";10;20;-1\nB;=1+1;5;6\n');
  const ships = sheet.ships.map((ship) => ({ ...ship, attack: 2 * ship.attack, count: 3 }));
  const text = rewriteSheet(sheet, ships);
  expect(text).toBe(
    "My fleet\nName;Notes;Attack;Defense;Turn;count\n'-A;\"a;b\";20;20;-1;3\nB;'=1+1;10;6;;3\n",
  );
  expect(parseRoster(text)).toEqual(ships);
});

test("a sheet keeps its byte order mark, separator line, comments, notes and missing costs", () => {
  const text = "\ufeffsep=;\n#Unit;DMG;HP;Cost;Notes\n# old\nÉtoile;10;20;N/A;+1 shield\n#B;1;1\nC;5;6;2;\n";
  const sheet = parseSheet(text);
  expect(rewriteSheet(sheet, sheet.ships.with(1, { ...sheet.ships[1], attack: 7 }))).toBe(
    text.replace("C;5", "C;7"),
  );
});
