export { type Advice, advise, expertShot, shipChances } from "./advice.ts";
export { MAX_EFFORT } from "./expert/expert.ts";
export { type GradedShot, gradeShots, type Skill, skillOf } from "./grading.ts";
export { type Chances, type Posterior, posterior } from "./inference/posterior.ts";
export { EMPTY_MEMORY, gamesRemembered, memorySchema } from "./learning/memory.ts";
export { LEVELS, type Level, levelOf, strategyNamed } from "./levels.ts";
export { drawLikePeople } from "./people/people.ts";
export { BUILT_INS, optionsFor, type StrategyName } from "./strategies.ts";
export {
  type GameStart,
  type Player,
  PRIORS,
  type PriorName,
  type Strategy,
  type StrategyOptions,
  startPlayer,
} from "./strategy.ts";
