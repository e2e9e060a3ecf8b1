import { drawLayout, Ocean, type Rules, squareOf } from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { Features } from "../src/expert/features.ts";
import type { Network } from "../src/expert/network.ts";
import { Belief } from "../src/inference/belief.ts";
import { findCandidates } from "../src/inference/candidates.ts";

const LENGTHS = [2, 3, 4, 5];
export const SITUATION_SIZE = 4 * LENGTHS.length + 10;

/** One shot of a training game. Steps are reused from game to game. */
export class Step {
  /** The position, as the critic sees it. */
  readonly situation = new Float64Array(SITUATION_SIZE);
  /** The features of each shot considered, and the chance with which it was chosen. */
  readonly options: Float64Array[] = [];
  odds: number[] = [];
  chosen = 0;
  hitChance = 0;
  hit = false;
}

/** Plays games with a policy that explores, and keeps what training needs of each shot. */
export class Episodes {
  readonly #steps: Step[] = [];
  readonly #features: Features;

  constructor(
    readonly rules: Rules,
    readonly policy: Network,
  ) {
    this.#features = new Features(new Belief(rules));
  }

  /** A higher `sharpness` explores less. */
  play(random: Random, sharpness: number): Step[] {
    const { rules } = this;
    const features = this.#features;
    const ocean = new Ocean(rules, drawLayout(rules, random).layout);
    const tried = new Array<boolean>(rules.rows * rules.cols).fill(false);
    let hits = 0;
    while (ocean.shipsAfloat > 0) {
      const candidates = findCandidates(ocean);
      if (!features.belief.update(candidates)) return [];
      features.chooseCells((cell) => !tried[cell]);
      features.update(candidates);
      this.#steps[ocean.shots.length] ??= new Step();
      const step = this.#steps[ocean.shots.length];
      this.#weighOptions(step, sharpness);
      step.chosen = random.weighted(step.odds);
      this.#describeSituation(step, hits, tried);

      const cell = features.cells[step.chosen];
      tried[cell] = true;
      step.hitChance = features.belief.chance(cell);
      step.hit = ocean.fire(squareOf(rules, cell)).outcome !== "miss";
      hits += Number(step.hit);
    }
    return this.#steps.slice(0, ocean.shots.length);
  }

  #weighOptions(step: Step, sharpness: number): void {
    const options = this.#features.describeAll(step.options);
    const scores = this.policy
      .evaluateEach(options)
      .map((correction, index) => options[index][0] + correction);
    const best = Math.max(...scores);
    const weights = scores.map((score) => Math.exp(sharpness * (score - best)));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    step.odds = weights.map((weight) => weight / total);
  }

  #describeSituation({ situation }: Step, hits: number, tried: readonly boolean[]): void {
    const { belief, plans, bestChance } = this.#features;
    situation.fill(0);
    let next = 4 * LENGTHS.length;
    let doubt = 0;
    let unhitShips = 0;
    for (const { ships, unhit } of belief.groups) {
      if (ships.free.length === 0) continue;
      const start = 4 * LENGTHS.indexOf(ships.hull.size);
      const room = ships.free.length / (40 * ships.hull.size);
      situation.set([ships.count - unhit, unhit, unhit * room, Math.min(1, unhit) * Math.sqrt(room)], start);
      unhitShips += unhit;
    }
    belief.woundedChance.forEach((chance, cell) => {
      if (!tried[cell]) doubt += chance * Math.max(0, 1 - chance);
    });
    const [first, second] = belief.groups.filter(({ unhit }) => unhit > 0.02);
    for (const value of [
      hits / 17,
      tried.filter(Boolean).length / 60,
      bestChance,
      doubt / 3,
      Math.min(1, unhitShips),
      plans[0].shotsToFind / 15,
      plans[1].shotsToFind / 15,
      (Math.min(1, first?.unhit ?? 0) * plans[0].shotsToFind) / 15,
      (Math.min(1, second?.unhit ?? 0) * plans[1].shotsToFind) / 15,
      Math.min(1, doubt),
    ]) {
      situation[next++] = value;
    }
  }
}
