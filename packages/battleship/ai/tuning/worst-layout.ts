// Searches for the one layout that costs the expert most, as someone who has studied it would.
// usage: npm run tune worst-layout SEED GENERATIONS [RULES_JSON] [people|uniform]
//
// It is a genetic search over whole layouts, so it can find ships that are hard to sink only together.

import {
  type IndexedPlacement,
  layoutOf,
  layoutProblem,
  makeRules,
  Ocean,
  placementsOf,
  playSolo,
  shapesOf,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { sum } from "d3-array";
import { expert } from "../src/expert/expert.ts";
import { meanWithError } from "./mean.ts";

const POPULATION = 500;
const PARENTS = 100;
const GAMES_PER_GENERATION = 2;
/** A few games are mostly luck, so a layout's mean also counts this many imaginary games of mean length. */
const PRIOR_GAMES = 12;
const MUTATION = 0.12;
const FRESH_GAMES = 2000;

const [seed, generations, changes = "{}", priorName] = process.argv.slice(2);
const prior = priorName === "uniform" ? "uniform" : "people";
const rules = makeRules(JSON.parse(changes));
const random = new Random(seed);
const places = shapesOf(rules).map((shape) => placementsOf(rules, shape));

interface Trial {
  readonly ships: readonly IndexedPlacement[];
  readonly shots: number[];
}

let played = 0;
function play({ ships, shots }: Trial, games: number): void {
  for (let game = 0; game < games; game++) {
    const ocean = new Ocean(rules, layoutOf(ships));
    playSolo(ocean, expert.start({ rules, seed: `${seed} ${played++}`, prior }));
    shots.push(ocean.shots.length);
  }
}

/** Each ship takes its placement from one of two parents or, as a mutation, at random. */
function breed(parents: readonly Trial[]): Trial {
  for (;;) {
    const pair = parents.length > 0 ? [random.pick(parents), random.pick(parents)] : [];
    const ships = places.map((all, ship) =>
      pair.length === 0 || random.fraction() < MUTATION ? random.pick(all) : random.pick(pair).ships[ship],
    );
    if (!layoutProblem(rules, layoutOf(ships))) return { ships, shots: [] };
  }
}

function costliest(trials: readonly Trial[], count: number): Trial[] {
  const usual = sum(trials.map(({ shots }) => sum(shots) / shots.length)) / trials.length;
  const cost = ({ shots }: Trial): number =>
    (sum(shots) + PRIOR_GAMES * usual) / (shots.length + PRIOR_GAMES);
  return trials.toSorted((a, b) => cost(b) - cost(a)).slice(0, count);
}

let best: Trial[] = [];
for (let generation = 0; generation < Number(generations); generation++) {
  const population = [...best, ...Array.from({ length: POPULATION - best.length }, () => breed(best))];
  for (const trial of population) play(trial, GAMES_PER_GENERATION);
  best = costliest(population, PARENTS);
}
for (let games = 10; best.length > 1; games *= 2) {
  for (const trial of best) play(trial, games);
  best = costliest(best, Math.ceil(best.length / 2));
}

const fresh: Trial = { ships: best[0].ships, shots: [] };
play(fresh, FRESH_GAMES);
console.log(JSON.stringify(layoutOf(fresh.ships)));
console.log(`${meanWithError(fresh.shots)} shots on fresh seeds, after ${played} games`);
