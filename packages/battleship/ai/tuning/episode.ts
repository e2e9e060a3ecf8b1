import {
  cellOf,
  drawLayout,
  Ocean,
  playSolo,
  REVEALS,
  type Rules,
  type Shot,
  type Square,
  shapesOf,
  squareOf,
  type View,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { sum } from "d3-array";
import { BeliefState } from "../src/expert/belief-state.ts";
import { Features, SHOT_FEATURES, scoreShots } from "../src/expert/features.ts";
import type { Batch, Network } from "../src/expert/network.ts";
import { SIZE_CLASSES, sizeClassOf } from "../src/expert/wounds.ts";
import { isCrowded } from "../src/inference/belief.ts";
import { hitsUnder } from "../src/inference/candidates.ts";
import { countLayouts } from "../src/inference/exact.ts";
import { UNIFORM_PRIOR } from "../src/inference/prior.ts";
import { peoplePrior, peopleSampler } from "../src/people/people.ts";
import type { Lesson } from "./curriculum.ts";
import { describeSituation } from "./situation.ts";

/**
 * A shot is never explored if its score trails the best by this many times the temperature. That leaves most
 * shots out of training, which saves time.
 */
const MOST_TEMPERATURES_BEHIND = 5;
const COUNTING_WORK = 4000;

/**
 * The outcomes of a shot. The sunk ship's size is included, because sinking a long ship may leave the
 * shortest still to find.
 */
export const OUTCOMES = ["miss", "hit", ...SIZE_CLASSES.map((size) => `sunk${size}`)];
export const MISS = 0;
const SUNK = 2;

function outcomeOf(rules: Rules, { outcome, ship }: Shot): number {
  if (outcome !== "sunk") return OUTCOMES.indexOf(outcome);
  return SUNK + (ship === undefined ? 0 : sizeClassOf(shapesOf(rules)[ship]));
}

/** The choice of one shot in a training game. */
export interface Step {
  /** The shot's index among the game's shots. */
  readonly shot: number;
  readonly situation: readonly number[];
  /** The shots that could have been chosen, with their scores and probabilities. */
  readonly options: Batch;
  readonly scores: readonly number[];
  readonly odds: readonly number[];
  readonly chosen: number;
  /** The probabilities of `OUTCOMES`, in order. In a shorter list, the last entry covers all the rest. */
  readonly chances: readonly number[];
}

export interface Episode {
  /** The steps, grouped by turn. Only a salvo has several steps in a turn. */
  readonly turns: readonly (readonly Step[])[];
  /** For each shot, its index in `OUTCOMES`. */
  readonly outcomes: readonly number[];
}

export function rowOf({ rows }: Batch, option: number): Float32Array {
  return rows.subarray(option * SHOT_FEATURES.length, (option + 1) * SHOT_FEATURES.length);
}

/** Plays one lesson's games with a policy that explores, and keeps what training needs of each shot. */
export class Episodes {
  readonly #beliefState: BeliefState;
  readonly #features: Features;

  constructor(
    readonly lesson: Lesson,
    readonly policy: Network,
  ) {
    const prior = lesson.people ? peoplePrior(lesson.rules) : UNIFORM_PRIOR;
    this.#beliefState = new BeliefState(lesson.rules, () => prior);
    this.#features = new Features(this.#beliefState);
  }

  /** Returns `undefined` if the belief failed to update during the game, since that can't be trained on. */
  play(random: Random, temperature: number): Episode | undefined {
    const { rules, people } = this.lesson;
    const beliefState = this.#beliefState;
    const ocean = new Ocean(rules, (people && peopleSampler(rules)?.(random)) || drawLayout(rules, random));
    const tried = new Array<boolean>(rules.rows * rules.cols).fill(false);
    const turns: Step[][] = [];
    let hasFailed = false;
    const choose = (view: View): number => {
      hasFailed ||= !beliefState.update(view, (cell) => !tried[cell]);
      // A salvo's last shots may have nothing left to aim at.
      if (hasFailed || beliefState.cells.length === 0) return tried.indexOf(false);
      if (view.pending.length === 0) turns.push([]);
      const { cell, step } = this.#explore(view, random, temperature);
      turns[turns.length - 1].push(step);
      return cell;
    };
    playSolo(ocean, {
      shoot(view): Square {
        const square = squareOf(rules, choose(view));
        tried[cellOf(rules, square)] = true;
        return square;
      },
    });
    return hasFailed ? undefined : { turns, outcomes: ocean.shots.map((shot) => outcomeOf(rules, shot)) };
  }

  #explore(view: View, random: Random, temperature: number): { cell: number; step: Step } {
    const all = this.#features.describe(view);
    const allScores = scoreShots(this.policy, all);
    const best = Math.max(...allScores);
    const near = allScores
      .map((_, shot) => shot)
      .filter((shot) => best - allScores[shot] < MOST_TEMPERATURES_BEHIND * temperature);
    const rows = new Float32Array(near.length * SHOT_FEATURES.length);
    for (const [option, shot] of near.entries()) rows.set(rowOf(all, shot), option * SHOT_FEATURES.length);
    const scores = near.map((shot) => allScores[shot]);
    const weights = scores.map((score) => Math.exp((score - best) / temperature));
    const total = sum(weights);
    const chosen = random.weighted(weights);
    const cell = this.#beliefState.cells[near[chosen]];
    const step = {
      shot: view.shots.length + view.pending.length,
      situation: describeSituation(view, this.#features),
      options: { shared: all.shared.slice(), rows },
      scores,
      odds: weights.map((weight) => weight / total),
      chosen,
      chances: this.#outcomeChances(cell),
    };
    return { cell, step };
  }

  /**
   * The outcomes' probabilities, from which a shot's luck is measured. Any error in them would be learned as
   * skill. On a crowded board the belief is too rough, so only hit and miss are told apart, by an exact
   * count. If counting is too slow, all the outcomes are merged into one.
   */
  #outcomeChances(cell: number): number[] {
    const { rules, candidates, aloneChance } = this.#beliefState;
    if (isCrowded(rules)) {
      const count = countLayouts(candidates, COUNTING_WORK);
      return count ? [1 - count.covering[cell] / count.layouts, count.covering[cell] / count.layouts] : [1];
    }
    const hit = aloneChance[cell];
    if (rules.turn === "salvo" || !REVEALS[rules.feedback].sinking) return [1 - hit, hit];
    const sinkings = this.#sinkingChances(cell);
    const sunk = sum(sinkings);
    return [1 - hit, hit - sunk, ...(REVEALS[rules.feedback].sunkShip ? sinkings : [sunk])];
  }

  /** For each size class, the chance that a shot at `cell` sinks a ship of that class. */
  #sinkingChances(cell: number): number[] {
    const { belief, candidates } = this.#beliefState;
    const chances = SIZE_CLASSES.map(() => 0);
    for (const { ships, coveringChance, density } of belief.groups) {
      const { shape, covering } = ships;
      let chance = shape.size === 1 ? density[cell] : 0;
      for (const [index, placement] of covering.entries())
        if (placement.cells.includes(cell) && hitsUnder(placement, candidates) === shape.size - 1)
          chance += coveringChance[index];
      chances[sizeClassOf(shape)] += chance;
    }
    return chances;
  }
}
