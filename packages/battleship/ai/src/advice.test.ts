import { cellOf, drawLayout, makeRules, Ocean, parseFleet, playSolo } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { advise, shipChances } from "./advice.ts";

const twins = (count, size) => Array(count).fill(size);

test.each([
  { rows: 4, cols: 4, fleet: twins(12, 1), feedback: "silent" },
  { rows: 4, cols: 5, fleet: twins(16, 1), feedback: "unnamed" },
  { rows: 6, cols: 6, fleet: twins(12, 2), feedback: "silent" },
  { rows: 1, cols: 26, fleet: [9, 3, 1] },
  { rows: 26, cols: 2, fleet: [26, 2], feedback: "silent" },
  { rows: 5, cols: 5, ...parseFleet("xxx/x..,xx/x.,1"), feedback: "silent" },
])("under extreme rules, every chance is a chance and the advised shot could hit: %j", (changes) => {
  const rules = makeRules(changes);
  for (const prior of ["uniform", "people"])
    for (let game = 0; game < 4; game++)
      playSolo(new Ocean(rules, drawLayout(rules, new Random("extreme", game))), {
        shoot(view) {
          const { chances } = shipChances(view, prior);
          expect(chances.filter((chance) => !(chance >= 0 && chance <= 1 + 1e-9))).toEqual([]);
          const { best } = advise(view, prior);
          expect(shipChances(view, "people").chances[cellOf(rules, best)]).toBeGreaterThan(0);
          return best;
        },
      });
});
