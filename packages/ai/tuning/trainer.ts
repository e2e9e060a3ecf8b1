import { Random } from "@flotilla/random";
import { FEATURE_NAMES } from "../src/expert/features.ts";
import { Network, type NetworkWeights } from "../src/expert/network.ts";
import { isCrowded } from "../src/inference/belief.ts";
import type { Lesson } from "./curriculum.ts";
import { Episodes, oddsOf, SITUATION_SIZE, type Step } from "./episode.ts";
import { freshWeights, Learner } from "./learner.ts";

const GAMES_A_STEP = 60;
const CRITIC_GAMES_A_STEP = 3;
/** A lesson's critics learn alone at first, since a policy led by untrained ones only drifts. */
const WARM_UP_GAMES = 300;
/** Where games are long, a shot's effect drowns in luck, and bold steps would only undo what was learned before. */
const CAUTIOUS = { sharpness: [25, 60], pullToStart: 3 };
const BOLD = { sharpness: [5, 20], pullToStart: 0 };
const CRITIC_RATE = 1.5e-3;
/** How far a shot is blamed for what follows it, rather than for the critic's next estimate. */
const TRACE_DECAY = 0.9;
/** The critics answer in tens of shots, which keeps their weights near 1. */
const UNIT = 10;

/** One lesson's critics, and how its games have gone since the last report. */
class Tutor {
  readonly #episodes: Episodes;
  readonly #manner: typeof CAUTIOUS;
  /** Predicts the misses still to come. */
  readonly #critic: Learner;
  /** Predicts how much a hit is worth over a miss, so that luck can be taken out of the lesson. */
  readonly #luckCritic: Learner;
  #games = 0;
  recent = { games: 0, shotsWithoutLuck: 0 };

  constructor(
    readonly lesson: Lesson,
    readonly policy: Learner,
    readonly start: Network,
    isTrained: boolean,
    random: Random,
  ) {
    this.#episodes = new Episodes(lesson, policy);
    this.#manner = isTrained && !isCrowded(lesson.rules) ? CAUTIOUS : BOLD;
    this.#critic = new Learner(freshWeights(SITUATION_SIZE, 24, random));
    this.#luckCritic = new Learner(freshWeights(FEATURE_NAMES.length, 12, random));
  }

  /** Plays one game and learns from it. It explores less as `progress` goes from 0 to 1. */
  teach(random: Random, progress: number): void {
    const [first, last] = this.#manner.sharpness;
    const sharpness = first + (last - first) * progress;
    this.#learnFrom(this.#episodes.play(random, sharpness), sharpness);
  }

  /** Walks a game backwards, and pushes each choice by how much better than expected the game went from there. */
  #learnFrom(steps: readonly Step[], sharpness: number): void {
    const { pullToStart } = this.#manner;
    const isWarm = ++this.#games > WARM_UP_GAMES;
    let [missesAfter, advantage] = [0, 0];
    for (const { situation, options, odds, chosen, hit, hitChance } of steps.toReversed()) {
      if (odds.length === 0) continue;
      const missesBefore = UNIT * this.#critic.evaluate(situation);
      const surprise = hitChance === undefined ? 0 : Number(hit) - hitChance;
      const luck = surprise * UNIT * this.#luckCritic.evaluate(options[chosen]);
      const gain = missesBefore - missesAfter - Number(!hit) - luck;
      advantage = gain + TRACE_DECAY * advantage;
      this.#luckCritic.nudge(options[chosen], gain * surprise);
      this.#critic.nudge(situation, -advantage);
      const startOdds = pullToStart > 0 ? oddsOf(this.start, options.slice(0, odds.length), sharpness) : odds;
      for (const [option, chance] of odds.entries()) {
        // The pushes must sum to nothing, or every score drifts up together and the weights grow without end.
        const reward = isWarm ? advantage * (Number(option === chosen) - chance) : 0;
        const push = reward + pullToStart * (startOdds[option] - chance);
        if (push !== 0) this.policy.nudge(options[option], push);
      }
      missesAfter = missesBefore;
      this.recent.shotsWithoutLuck += 1 + luck;
    }
    this.recent.games += Number(steps.length > 0);
    if (isWarm && this.#games % CRITIC_GAMES_A_STEP !== 0) return;
    for (const critic of [this.#critic, this.#luckCritic]) critic.step(CRITIC_RATE * (isWarm ? 1 : 4));
  }
}

export interface Training {
  readonly lessons: readonly Lesson[];
  readonly start: NetworkWeights;
  /** Whether the start has learned something that is worth holding on to. */
  readonly isTrained: boolean;
  readonly seed: string;
  readonly games: number;
  /** Adam's, at the start. It falls to nothing by the end. */
  readonly rate: number;
  readonly gamesAReport: number;
}

export interface Report {
  readonly games: number;
  readonly units: NetworkWeights;
  /** By lesson: the mean shots since the last report, while exploring, with the critic's estimate of luck taken out. */
  readonly means: Readonly<Record<string, number>>;
}

/** Trains one shot-scoring network on every lesson at once, by policy gradient. */
export function* train(training: Training): Generator<Report> {
  const { lessons, start, isTrained, seed, games, rate, gamesAReport } = training;
  const random = new Random(seed, "training");
  const policy = new Learner(start);
  const tutors = lessons.map((lesson) => new Tutor(lesson, policy, new Network(start), isTrained, random));
  const shares = lessons.map(({ share }) => share);
  for (let game = 1; game <= games; game++) {
    const progress = game / games;
    const tutor =
      tutors[game <= WARM_UP_GAMES * tutors.length ? game % tutors.length : random.weighted(shares)];
    tutor.teach(random, progress);
    if (game % GAMES_A_STEP === 0) policy.step(rate * (1.02 - progress));
    if (game % gamesAReport !== 0 && game !== games) continue;
    const means = tutors.map(({ lesson, recent }) => [lesson.name, recent.shotsWithoutLuck / recent.games]);
    for (const each of tutors) each.recent = { games: 0, shotsWithoutLuck: 0 };
    yield { games: game, units: policy.stored(), means: Object.fromEntries(means) };
  }
}
