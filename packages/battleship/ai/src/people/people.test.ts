import { CLASSIC, cellOf, makeRules, squaresOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import counted from "../../tuning/people-squares.json" with { type: "json" };
import { peopleSampler } from "./people.ts";

const DRAWS = 20_000;

function sharesOfSquares(rules) {
  const random = new Random("people");
  const sampler = peopleSampler(rules);
  const shares = new Array(rules.rows * rules.cols).fill(0);
  for (let draw = 0; draw < DRAWS; draw++) {
    for (const square of sampler(random).flatMap((ship, index) => squaresOf(ship, rules.fleet[index])))
      shares[cellOf(rules, square)] += 1 / DRAWS;
  }
  return shares;
}

test("modelled layouts use each square about as often as people did", () => {
  const real = counted.ships.flat().map((games) => games / counted.games);
  const gaps = sharesOfSquares(CLASSIC).map((share, cell) => Math.abs(share - real[cell]));
  expect(Math.max(...gaps)).toBeLessThan(0.025);
});

test("on another board a corner is still used more than the centre", () => {
  const shares = sharesOfSquares(makeRules({ rows: 14, cols: 14 }));
  expect(shares[0]).toBeGreaterThan(shares[7 * 14 + 7]);
});
