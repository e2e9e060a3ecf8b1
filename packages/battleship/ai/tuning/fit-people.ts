// Fits the squares' weights until layouts drawn by them use each square as often as people do.
// usage: npm run tune fit-people src/people/square-weights.json

import { writeFileSync } from "node:fs";
import { CLASSIC, cellOf, type Sampler, squaresOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { depthsOf, peoplePrior, peopleSampler } from "../src/people/people.ts";
import people from "./people-squares.json" with { type: "json" };

const DEPTHS = 5;
const ROUNDS = 40;
const DRAWS = 20_000;
/** Damps each correction. A full one would overshoot, since a ship multiplies several squares' weights. */
const STEP = 0.3;

/** Sums the cells' `values`, grouped by the cell's two distances from the edges, taken in either order. */
function byDepths(values: readonly number[]): number[][] {
  const sums = Array.from({ length: DEPTHS }, () => new Array<number>(DEPTHS).fill(0));
  for (const [cell, value] of values.entries()) {
    const [down, across] = depthsOf(CLASSIC, cell, DEPTHS - 1);
    sums[down][across] += value;
    sums[across][down] += value;
  }
  return sums;
}

const random = new Random("people");
const wanted = byDepths(people.ships.flat().map((times) => times / people.games));
let weights = wanted.map((row) => row.map(() => 1));
for (let round = 0; round < ROUNDS; round++) {
  const drawLikePeople = peopleSampler(CLASSIC, peoplePrior(CLASSIC, 1, weights)) as Sampler;
  const used = new Array<number>(CLASSIC.rows * CLASSIC.cols).fill(0);
  for (let draw = 0; draw < DRAWS; draw++) {
    for (const [ship, placement] of drawLikePeople(random).entries())
      for (const square of squaresOf(placement, CLASSIC.fleet[ship]))
        used[cellOf(CLASSIC, square)] += 1 / DRAWS;
  }
  const got = byDepths(used);
  weights = weights.map((row, down) =>
    row.map((weight, across) => weight * (wanted[down][across] / got[down][across]) ** STEP),
  );
}
writeFileSync(
  process.argv[2],
  JSON.stringify(weights.map((row) => row.map((weight) => Number(weight.toFixed(3))))),
);
