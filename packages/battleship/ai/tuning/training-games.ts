import { Random } from "@flotilla/random";
import { sum } from "d3-array";
import type { Batch, Layers } from "../src/expert/network.ts";
import type { Lesson } from "./curriculum.ts";
import { type Episode, Episodes, MISS, OUTCOMES, rowOf, type Step } from "./episode.ts";
import { Learner, type Weights } from "./learner.ts";

/**
 * The lambda of generalised advantage estimation: how much a shot is judged by what followed it, rather than
 * by the critic's next estimate.
 */
const TRACE_DECAY = 0.9;
/** The critics' outputs are in units of this many shots, which keeps their weights near 1. */
const MISSES_UNIT = 10;
const LUCK_UNIT = 3;
const NOTHING_SHARED = new Float32Array(0);

/**
 * A value for each of the three networks. `policy` scores shots. The other two are critics: `misses` predicts
 * the misses still to come, and `luck` predicts how many shots each outcome of a shot saves.
 */
export type ByNetwork<T> = Record<"policy" | "misses" | "luck", T>;

export interface TrainingTask {
  readonly seed: string;
  readonly games: number;
  readonly temperature: number;
  readonly weights: ByNetwork<Weights>;
}

export interface GameScore {
  readonly lesson: string;
  /** The game's length in shots, with the critic's estimate of luck taken out. */
  readonly shots: number;
}

export interface Result {
  readonly gradients: ByNetwork<Weights>;
  readonly gameScores: readonly GameScore[];
}

/** Each network's input for a step, as parts to concatenate. The critics also get the lesson, one-hot. */
export function inputsOf(step: Step, lessonFlags: readonly number[]): ByNetwork<ArrayLike<number>[]> {
  const { options, situation, chosen } = step;
  const position = [lessonFlags, options.shared, situation];
  const shot = rowOf(options, chosen);
  return { policy: [options.shared, shot], misses: position, luck: [...position, shot] };
}

export const flagsOf = (lessons: readonly Lesson[], lesson: Lesson): number[] =>
  lessons.map((each) => Number(each === lesson));

export function batchOf(parts: readonly ArrayLike<number>[]): Batch {
  const rows = new Float32Array(sum(parts, ({ length }) => length));
  let next = 0;
  for (const part of parts) {
    rows.set(part, next);
    next += part.length;
  }
  return { shared: NOTHING_SHARED, rows };
}

/** For each outcome: 1 if it happened and 0 if not, minus its probability. */
function surprisesOf({ chances }: Step, outcome: number): number[] {
  const came = Math.min(outcome, chances.length - 1);
  return OUTCOMES.map((_, each) => Number(each === came) - (chances[each] ?? 0));
}

/** Plays games, and computes each network's gradients from them. The result depends only on the task. */
export class TrainingGames {
  readonly #learners: ByNetwork<Learner>;
  readonly #episodes: readonly Episodes[];

  constructor(
    readonly lessons: readonly Lesson[],
    { policy, misses, luck }: ByNetwork<Layers>,
  ) {
    this.#learners = { policy: new Learner(policy), misses: new Learner(misses), luck: new Learner(luck) };
    this.#episodes = lessons.map((lesson) => new Episodes(lesson, this.#learners.policy));
  }

  playTask({ seed, games, temperature, weights }: TrainingTask): Result {
    const { policy, misses, luck } = this.#learners;
    policy.load(weights.policy);
    misses.load(weights.misses);
    luck.load(weights.luck);
    const random = new Random(seed);
    const shares = this.lessons.map(({ share }) => share);
    const gameScores: GameScore[] = [];
    for (let game = 0; game < games; game++) {
      const episodes = this.#episodes[random.weighted(shares)];
      const episode = episodes.play(random, temperature * episodes.lesson.exploration);
      if (episode) gameScores.push(this.#learnFrom(episode, episodes.lesson));
    }
    return {
      gradients: { policy: policy.gradients(), misses: misses.gradients(), luck: luck.gradients() },
      gameScores,
    };
  }

  /**
   * Walks a game backwards, and gives each choice its advantage: how much better than expected the game went
   * from there. To cut variance, each shot's luck is subtracted: the value of its actual outcome minus the
   * expected value over all outcomes (a control variate).
   */
  #learnFrom({ turns, outcomes }: Episode, lesson: Lesson): GameScore {
    const { misses, luck } = this.#learners;
    const steps = turns.flat();
    const flags = flagsOf(this.lessons, lesson);
    const inputs = steps.map((step) => inputsOf(step, flags));
    const positions = batchOf(inputs.flatMap((input) => input.misses));
    const shots = batchOf(inputs.flatMap((input) => input.luck));
    const expected = misses.evaluate(positions).map((output) => MISSES_UNIT * output);
    const surprises = steps.flatMap((step) => surprisesOf(step, outcomes[step.shot] ?? MISS));
    const luckParts = luck.evaluate(shots).map((worth, index) => LUCK_UNIT * worth * surprises[index]);

    const advantages = steps.map(() => 0);
    const unexplained = steps.map(() => 0);
    let next = { step: steps.length, shot: outcomes.length, expected: 0, advantage: 0 };
    for (const turn of turns.toReversed()) {
      const [start, end] = [next.step - turn.length, next.step];
      const ownLuck = sum(luckParts.slice(start * OUTCOMES.length, end * OUTCOMES.length));
      const ownMisses = outcomes.slice(turn[0].shot, next.shot).filter((outcome) => outcome === MISS).length;
      const toCome = ownMisses + ownLuck + next.expected - TRACE_DECAY * next.advantage;
      for (let step = start; step < end; step++) advantages[step] = expected[step] - toCome;
      // The luck critic's target gives later turns half weight, since they add more noise than information.
      unexplained.fill(advantages[start] - 0.5 * TRACE_DECAY * next.advantage, start, end);
      next = { step: start, shot: turn[0].shot, expected: expected[start], advantage: advantages[start] };
    }

    misses.backpropagate(
      positions,
      advantages.map((advantage) => -advantage),
    );
    luck.backpropagate(
      shots,
      surprises.map((surprise, index) => surprise * unexplained[Math.floor(index / OUTCOMES.length)]),
    );
    for (const [index, step] of steps.entries()) this.#reinforce(step, advantages[index], lesson.weight);
    return { lesson: lesson.name, shots: outcomes.length + sum(luckParts) };
  }

  /** Trains the chosen shot's lead over the mean score towards its advantage, so scores are in shots. */
  #reinforce({ options, scores, odds, chosen }: Step, advantage: number, weight: number): void {
    if (odds.length === 1) return;
    const lead = scores[chosen] - sum(odds.map((chance, option) => chance * scores[option]));
    const pushes = odds.map(
      (chance, option) => weight * (advantage - lead) * (Number(option === chosen) - chance),
    );
    this.#learners.policy.backpropagate(options, pushes);
  }
}
