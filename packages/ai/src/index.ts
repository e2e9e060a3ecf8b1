export { type Advice, advise, expertShot, shipChances } from "./advice.ts";
export { DEFAULT_EFFORT, MAX_EFFORT } from "./expert/expert.ts";
export { type GradedShot, gradeShots, type Skill, skillOf } from "./grading.ts";
export { type Chances, type Posterior, posterior } from "./inference/posterior.ts";
export { EMPTY_MEMORY, gamesRemembered, memorySchema } from "./learning/memory.ts";
export { LEVELS, type Level, levelOf } from "./levels.ts";
export { STRATEGIES, strategyNamed } from "./strategies.ts";
export {
  type Brain,
  type GameStart,
  type Player,
  type Strategy,
  type StrategyName,
  startPlayer,
} from "./strategy.ts";
