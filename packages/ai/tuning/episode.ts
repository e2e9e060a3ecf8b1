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
import { isCrowded } from "../src/inference/belief.ts";
import { countLayouts } from "../src/inference/exact.ts";
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { drawLikePeople, peoplePrior } from "../src/people/people.ts";
import type { Lesson } from "./curriculum.ts";

/** Options with less weight than this, against the best one's, are never tried. That spares training most of them. */
const LONG_SHOT = 0.02;

const COUNTING_WORK = 4000;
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
  /** Unknown where the belief can't be trusted and the layouts are too many to count. */
  hitChance: number | undefined;
  hit = false;
}

/** The chance with which a policy picks each option. A higher `sharpness` explores less. */
export function oddsOf(policy: Network, options: readonly Float64Array[], sharpness: number): number[] {
  const scores = policy.evaluateEach(options).map((correction, index) => options[index][0] + correction);
  const best = Math.max(...scores);
  const weights = scores
    .map((score) => Math.exp(sharpness * (score - best)))
    .map((weight) => (weight < LONG_SHOT ? 0 : weight));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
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

  /** A game in which the belief gave out teaches nothing, and has no steps. */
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
      step.odds = oddsOf(this.policy, this.#features.describeAll(view, step.options), sharpness);
      step.chosen = random.weighted(step.odds);
      this.#describeSituation(view, step, tried);
      step.hitChance = this.#trueChance(sight.cells[step.chosen]);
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

  /** Luck is measured from this chance, so any error in it would be learned as if it were skill. */
  #trueChance(cell: number): number | undefined {
    const { rules, candidates, aloneChance } = this.#sight;
    if (!isCrowded(rules)) return aloneChance[cell];
    const count = countLayouts(candidates, COUNTING_WORK);
    return count && count.covering[cell] / count.layouts;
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
