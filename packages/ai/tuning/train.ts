// Trains the expert's shot-scoring network by policy gradient, on classic boards with uniform layouts.
// usage: pnpm train named|silent GAMES OUT.json [START.json]
import { readFileSync, writeFileSync } from "node:fs";
import { makeRules, type Rules } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { FEATURE_COUNT } from "../src/expert/features.ts";
import { Episodes, SITUATION_SIZE, type Step } from "./episode.ts";
import { freshWeights, Learner } from "./learner.ts";

const GAMES_A_STEP = 50;
const GAMES_A_REPORT = 20_000;
/** The critic learns alone at first, since a policy led by an untrained one only drifts. */
const WARM_UP_GAMES = 10_000;
const POLICY_RATE = 1.2e-3;
const CRITIC_RATE = 2e-3;
/** How far a shot is blamed for what follows it, rather than for the critic's next estimate. */
const TRACE_DECAY = 0.9;
/** The critics answer in tens of shots, which keeps their weights near 1. */
const UNIT = 10;

const [feedback, gamesText, outFile, startFile] = process.argv.slice(2);
const games = Number(gamesText);
const rules = makeRules({ feedback: feedback as Rules["feedback"] });
const random = new Random("training", feedback, games);

const policy = new Learner(
  startFile ? JSON.parse(readFileSync(startFile, "utf8")) : freshWeights(FEATURE_COUNT, 20, random),
);
/** Predicts the misses still to come. */
const critic = new Learner(freshWeights(SITUATION_SIZE, 32, random));
/** Predicts how much a hit is worth over a miss, so that luck can be taken out of the lesson. */
const luckCritic = new Learner(freshWeights(FEATURE_COUNT, 16, random));

/** Walks a game backwards, and pushes each choice by how much better than expected the game went from there. */
function learnFrom(steps: readonly Step[]): number {
  let missesAfter = 0;
  let advantage = 0;
  let totalLuck = 0;
  for (const { situation, options, odds, chosen, hit, hitChance } of steps.toReversed()) {
    const missesBefore = UNIT * critic.evaluate(situation);
    const surprise = Number(hit) - hitChance;
    const luck = surprise * UNIT * luckCritic.evaluate(options[chosen]);
    const gain = missesBefore - missesAfter - Number(!hit) - luck;
    advantage = gain + TRACE_DECAY * advantage;

    luckCritic.nudge(options[chosen], gain * surprise);
    critic.nudge(situation, -advantage);
    odds.forEach((chance, option) => {
      const share = Number(option === chosen) - chance;
      if (Math.abs(share) > 5e-3) policy.nudge(options[option], advantage * share);
    });
    missesAfter = missesBefore;
    totalLuck += luck;
  }
  return totalLuck;
}

const episodes = new Episodes(rules, policy);
let shots = 0;
let luck = 0;
for (let game = 1; game <= games; game++) {
  const progress = game / games;
  const steps = episodes.play(random, 15 + 35 * progress);
  shots += steps.length;
  luck += learnFrom(steps);

  if (game % GAMES_A_STEP === 0) {
    const easing = 1.02 - progress;
    policy.step(game > WARM_UP_GAMES ? POLICY_RATE * easing : 0);
    for (const learner of [critic, luckCritic])
      learner.step(CRITIC_RATE * (game > WARM_UP_GAMES ? easing : 5));
  }
  if (game % GAMES_A_REPORT === 0 || game === games) {
    const mean = (total: number): string => (total / (game % GAMES_A_REPORT || GAMES_A_REPORT)).toFixed(3);
    console.log(`${game} games: ${mean(shots)} shots while exploring, ${mean(shots + luck)} without luck`);
    writeFileSync(
      outFile,
      `[\n${policy
        .stored()
        .map((unit) => JSON.stringify(unit))
        .join(",\n")}\n]\n`,
    );
    shots = luck = 0;
  }
}
