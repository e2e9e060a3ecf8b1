import {
  cellOf,
  drawLayout,
  kindsOf,
  Ocean,
  playSolo,
  type Square,
  shipSquares,
  squareOf,
  type View,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { Features } from "../src/expert/features.ts";
import type { Network } from "../src/expert/network.ts";
import { Sight } from "../src/expert/sight.ts";
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { drawLikePeople, peoplePrior } from "../src/people/people.ts";
import type { Lesson } from "./curriculum.ts";

/** Options with less weight than this, against the best one's, are never tried. That spares training most of them. */
const LONG_SHOT = 0.02;
const MOST_KINDS = 5;
const INPUTS_A_KIND = 4;
export const SITUATION_SIZE = INPUTS_A_KIND * MOST_KINDS + 12;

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

/** Plays one lesson's games with a policy that explores, and keeps what training needs of each shot. */
export class Episodes {
  readonly #steps: Step[] = [];
  readonly #sight: Sight;
  readonly #features: Features;

  constructor(
    readonly lesson: Lesson,
    readonly policy: Network,
  ) {
    const prior = lesson.people ? peoplePrior(lesson.rules) : UNIFORM_PRIOR;
    this.#sight = new Sight(lesson.rules, () => prior);
    this.#features = new Features(this.#sight);
  }

  /** A higher `sharpness` explores less. A game in which the belief gave out teaches nothing, and has no steps. */
  play(random: Random, sharpness: number): Step[] {
    const { rules, people } = this.lesson;
    const sight = this.#sight;
    const ocean = new Ocean(
      rules,
      (people && drawLikePeople(rules, random)) || drawLayout(rules, random).layout,
    );
    const tried = new Array<boolean>(rules.rows * rules.cols).fill(false);
    let isSpoilt = false;
    const choose = (view: View): number => {
      const number = view.shots.length + view.pending.length;
      this.#steps[number] ??= new Step();
      const step = this.#steps[number];
      isSpoilt ||= !sight.look(view, (cell) => !tried[cell]);
      step.odds = [];
      // A salvo's last shots may have nothing left to aim at.
      if (isSpoilt || sight.cells.length === 0) return tried.indexOf(false);
      this.#weighOptions(view, step, sharpness);
      step.chosen = random.weighted(step.odds);
      this.#describeSituation(view, step, tried);
      step.hitChance = sight.aloneChance[sight.cells[step.chosen]];
      return sight.cells[step.chosen];
    };
    playSolo(ocean, {
      shoot(view): Square {
        const square = squareOf(rules, choose(view));
        tried[cellOf(rules, square)] = true;
        return square;
      },
    });
    for (const [number, { outcome }] of ocean.shots.entries()) this.#steps[number].hit = outcome !== "miss";
    return isSpoilt ? [] : this.#steps.slice(0, ocean.shots.length);
  }

  #weighOptions(view: View, step: Step, sharpness: number): void {
    const options = this.#features.describeAll(view, step.options);
    const scores = this.policy
      .evaluateEach(options)
      .map((correction, index) => options[index][0] + correction);
    const best = Math.max(...scores);
    const weights = scores
      .map((score) => Math.exp(sharpness * (score - best)))
      .map((weight) => (weight < LONG_SHOT ? 0 : weight));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    step.odds = weights.map((weight) => weight / total);
  }

  #describeSituation({ rules, shots, pending }: View, { situation }: Step, tried: readonly boolean[]): void {
    const { belief, bestChance, pendingHits } = this.#sight;
    const kinds = kindsOf(rules);
    situation.fill(0);
    let [doubt, unhitShips] = [0, 0];
    for (const { ships, unhit } of belief.groups) {
      const start = INPUTS_A_KIND * (kinds.indexOf(ships.hull) % MOST_KINDS);
      const room = ships.free.length / (0.2 * tried.length * ships.hull.poses.length * ships.hull.size);
      const inputs = [ships.count - unhit, unhit, unhit * room, Math.min(1, unhit) * Math.sqrt(room)];
      for (const [index, input] of inputs.entries()) situation[start + index] += input;
      unhitShips += unhit;
    }
    belief.woundedChance.forEach((chance, cell) => {
      if (!tried[cell]) doubt += chance * Math.max(0, 1 - chance);
    });
    const sought = belief.groups.filter(({ unhit }) => unhit > 0.02);
    const searches = this.#features.plans.flatMap(({ length }, rank) => {
      const share = length / (0.3 * tried.length);
      return [share, share * Math.min(1, sought[rank]?.unhit ?? 0)];
    });
    const hits = shots.filter(({ outcome }) => outcome !== "miss").length;
    situation.set(
      [
        hits / shipSquares(rules),
        shots.length / (0.6 * tried.length),
        bestChance,
        doubt / 3,
        Math.min(1, doubt),
        Math.min(1, unhitShips),
        pending.length / 4,
        pendingHits / 2,
        ...searches,
      ],
      INPUTS_A_KIND * MOST_KINDS,
    );
  }
}
