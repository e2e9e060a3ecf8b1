// Trains the hider that the expert expects a person to be, and writes it with the command that made it.
// usage: npm run tune self-play SEED ROUNDS GAMES OUT.json
//
// Each round, the expert plays against the hider's layouts, expecting that hider. A regression then says how
// many shots each trait of a layout cost it, and the hider's weights move towards those costs. At the fixed
// point each side is a soft best response to the other (a quantal response equilibrium).

import { writeFileSync } from "node:fs";
import {
  CLASSIC,
  type IndexedPlacement,
  layoutOf,
  Ocean,
  placementsOf,
  playSolo,
  shapesOf,
  squareOf,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { Matrix, solve } from "ml-matrix";
import { Network } from "../src/expert/network.ts";
import { Policy } from "../src/expert/policy.ts";
import trained from "../src/expert/weights/network.json" with { type: "json" };
import { expectOpponent } from "../src/learning/expectations.ts";
import {
  cellsBeside,
  contactBetween,
  type Hider,
  hiderWeights,
  PLACEMENT_TRAITS,
  traitsOf,
} from "../src/mixed/hider.ts";
import { drawAssumption } from "../src/mixed/mixed-strategy.ts";
import { meanWithError } from "./mean.ts";

/** A trait that costs the expert this many shots makes a layout e times as likely. */
const TEMPERATURE = 1;
/** The prior chance that ships are kept apart. It is lower than in play, as this hider has no such habit. */
const KEEPS_APART = 0.1;
const FIRST_STEP = 0.05;
/** The ridge penalty. It pulls each trait's cost towards 0, as this many games' worth of evidence would. */
const RIDGE = 30;
/** The upper bound on contact that `drawShips` assumes for rejection sampling. More is too rare to matter. */
const MOST_CONTACT = 5;

const [seed, rounds, games, outFile] = process.argv.slice(2);
const network = new Network(trained.layers);

function contactIn(ships: readonly IndexedPlacement[]): number {
  let contact = 0;
  for (const [index, ship] of ships.entries()) {
    const beside = cellsBeside(CLASSIC, ship);
    for (const { cells, shape } of ships.slice(0, index))
      contact += beside.filter((cell) => cells.includes(cell)).length * contactBetween(ship.shape, shape);
  }
  return contact;
}

/** Draws each ship by its weights, and accepts the layout with a chance that depends on how ships touch. */
function drawShips(hider: Hider, random: Random): IndexedPlacement[] {
  const placementWeights = hiderWeights(CLASSIC, hider);
  for (;;) {
    const ships = shapesOf(CLASSIC).map(
      (shape) => placementsOf(CLASSIC, shape)[random.weighted(placementWeights.get(shape) as number[])],
    );
    const cells = ships.flatMap((ship) => ship.cells);
    const chance = Math.exp(hider.contact * contactIn(ships) - Math.max(0, hider.contact * MOST_CONTACT));
    if (new Set(cells).size === cells.length && random.fraction() < chance) return ships;
  }
}

function playGame(hider: Hider, gameSeed: string): { traits: number[]; shots: number } {
  const ships = drawShips(hider, new Random(gameSeed, "layout"));
  const expect = expectOpponent(CLASSIC, drawAssumption(CLASSIC, gameSeed, hider), [], KEEPS_APART);
  const policy = new Policy(CLASSIC, gameSeed, expect, { network, playouts: 0 });
  const ocean = new Ocean(CLASSIC, layoutOf(ships));
  playSolo(ocean, { shoot: (view) => squareOf(CLASSIC, policy.aim(view)) });

  const counts = Array<number>(PLACEMENT_TRAITS).fill(0);
  for (const trait of ships.flatMap((ship) => traitsOf(CLASSIC, ship))) counts[trait]++;
  return { traits: [...counts, contactIn(ships)], shots: ocean.shots.length };
}

/** Ridge regression of a game's shots on its layout's traits. */
function costsOf(played: readonly { traits: number[]; shots: number }[]): number[] {
  const traits = new Matrix(played.map((game) => game.traits)).center("column");
  const shots = Matrix.columnVector(played.map((game) => game.shots)).center("column");
  const spread = traits.transpose().mmul(traits).add(Matrix.eye(traits.columns).mul(RIDGE));
  return solve(spread, traits.transpose().mmul(shots)).to1DArray();
}

const hiderOf = (weights: readonly number[]): Hider => ({
  placement: weights.slice(0, PLACEMENT_TRAITS),
  contact: weights[PLACEMENT_TRAITS],
});

let weights = Array<number>(PLACEMENT_TRAITS + 1).fill(0);
for (let round = 0; round < Number(rounds); round++) {
  const hider = hiderOf(weights);
  const played = Array.from({ length: Number(games) }, (_, game) =>
    playGame(hider, `${seed} ${round} ${game}`),
  );
  const costs = costsOf(played);
  // Later steps are smaller, so that the noise of the rounds averages out.
  const step = FIRST_STEP / (1 + round / 4);
  weights = weights.map((weight, trait) => weight + step * (costs[trait] - TEMPERATURE * weight));
  console.log(`Round ${round + 1}: ${meanWithError(played.map(({ shots }) => shots))} shots`);
}

const command = `npm run tune self-play ${seed} ${rounds} ${games} OUT`;
const rounded = weights.map((weight) => Number(weight.toFixed(3)));
writeFileSync(outFile, `${JSON.stringify({ command, ...hiderOf(rounded) })}\n`);
