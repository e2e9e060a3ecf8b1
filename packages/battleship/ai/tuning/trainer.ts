import { Random } from "@flotilla/random";
import { FEATURES } from "../src/expert/features.ts";
import { type Layers, Network } from "../src/expert/network.ts";
import type { Lesson } from "./curriculum.ts";
import { Episodes, OUTCOMES } from "./episode.ts";
import { freshLayers } from "./learner.ts";
import { Optimizer } from "./optimizer.ts";
import {
  type ByNetwork,
  batchOf,
  flagsOf,
  type GameScore,
  inputsOf,
  type Result,
  type TrainingTask,
} from "./training-games.ts";

const POLICY_UNITS = [96, 32];
const CRITIC_UNITS = [128, 48];
const SAMPLE_GAMES = 400;
const GAMES_PER_TASK = 16;
const TASKS_PER_STEP = 12;
/** How many tasks run at once. It is fixed so that the number of threads never changes a result. */
export const TASKS_AHEAD = 4;
const CRITIC_RATE = 1e-3;
/**
 * The exploration temperatures, in shots. They are low, because exploring clearly bad shots costs more than
 * it teaches.
 */
const TEMPERATURES = { first: 0.025, last: 0.005 };

export interface Training {
  readonly lessons: readonly Lesson[];
  /** The policy's initial weights. By default they are random. */
  readonly start?: Layers;
  readonly seed: string;
  readonly games: number;
  /** For this many games at first only the critics learn, as untrained ones would mislead the policy. */
  readonly warmUp: number;
  /** The policy's peak learning rate. It decays to 0 by the end. */
  readonly rate: number;
  readonly gamesPerReport: number;
  /** Makes the function that plays and scores training games, on this thread or on others. */
  readonly openTrainingGames: (layers: ByNetwork<Layers>) => (task: TrainingTask) => Result | Promise<Result>;
}

export interface Report {
  readonly games: number;
  readonly layers: Layers;
  /** The score of each game since the last report. */
  readonly gameScores: readonly GameScore[];
}

/** The optimizers need sample inputs for whitening, so a few games are played first. */
function startOptimizers({ lessons, start, seed }: Training): ByNetwork<Optimizer> {
  const random = new Random(seed, "start");
  const policy = start ?? freshLayers([FEATURES.length, ...POLICY_UNITS, 1], random);
  const network = new Network(policy);
  const shares = lessons.map(({ share }) => share);
  const inputs = Array.from({ length: SAMPLE_GAMES }, () => lessons[random.weighted(shares)]).flatMap(
    (lesson) => {
      const steps = new Episodes(lesson, network).play(random, TEMPERATURES.first)?.turns.flat() ?? [];
      return steps.map((step) => inputsOf(step, flagsOf(lessons, lesson)));
    },
  );
  const samplesFor = (role: keyof ByNetwork<unknown>): number[][] =>
    inputs.map((input) => Array.from(batchOf(input[role]).rows));
  const critic = (samples: number[][], outputs: number): Optimizer =>
    new Optimizer(freshLayers([samples[0].length, ...CRITIC_UNITS, outputs], random), samples);
  return {
    policy: new Optimizer(policy, samplesFor("policy")),
    misses: critic(samplesFor("misses"), 1),
    luck: critic(samplesFor("luck"), OUTCOMES.length),
  };
}

/** Trains one shot-scoring network on every lesson at once, by policy gradient. */
export async function* train(training: Training): AsyncGenerator<Report> {
  const { seed, games, warmUp, rate, gamesPerReport, openTrainingGames } = training;
  const { policy, misses, luck } = startOptimizers(training);
  const playTask = openTrainingGames({ policy: policy.start, misses: misses.start, luck: luck.start });
  const tasks = Math.ceil(games / GAMES_PER_TASK);
  const set = (number: number): Result | Promise<Result> =>
    playTask({
      seed: `${seed} ${number}`,
      games: GAMES_PER_TASK,
      temperature: TEMPERATURES.first * (TEMPERATURES.last / TEMPERATURES.first) ** (number / tasks),
      weights: structuredClone({ policy: policy.weights, misses: misses.weights, luck: luck.weights }),
    });

  const underWay = Array.from({ length: Math.min(TASKS_AHEAD, tasks) }, (_, number) => set(number));
  let gameScores: GameScore[] = [];
  for (let done = 1; done <= tasks; done++) {
    const result = await (underWay.shift() as Result | Promise<Result>);
    const progress = done / tasks;
    misses.add(result.gradients.misses);
    luck.add(result.gradients.luck);
    for (const critic of [misses, luck])
      critic.step(CRITIC_RATE * Math.min(done / 50, 0.1 + 0.9 * (1 - progress) ** 2));
    const played = done * GAMES_PER_TASK;
    if (played > warmUp) {
      policy.add(result.gradients.policy);
      if (done % TASKS_PER_STEP === 0) policy.step(rate * Math.min(played / warmUp - 1, 1 - progress));
    }
    if (done + underWay.length < tasks) underWay.push(set(done + underWay.length));

    gameScores.push(...result.gameScores);
    if (gameScores.length < gamesPerReport && done < tasks) continue;
    yield { games: played, layers: policy.stored(), gameScores };
    gameScores = [];
  }
}
