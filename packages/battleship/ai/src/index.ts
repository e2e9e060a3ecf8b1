export { type Advice, advise, shipChances } from "./advice.ts";
export { type Analysis, type AnalysisOptions, analyze } from "./analysis.ts";
export { Audit, LEAKS, type PlayerAudit } from "./audit.ts";
export { MAX_EFFORT } from "./expert/expert.ts";
export { type GradedShot, gradeShots } from "./grading.ts";
export { sunkPlacements } from "./inference/candidates.ts";
export { isImpossible } from "./inference/contradiction.ts";
export { type Chances, type Posterior, posterior } from "./inference/posterior.ts";
export {
  EMPTY_MEMORY,
  gamesRemembered,
  habitsIn,
  makeMemory,
  mergeMemories,
  parseMemory,
} from "./learning/memory.ts";
export { LEVELS, type Level, levelOf, strategyNamed } from "./levels.ts";
export { peopleSampler } from "./people/people.ts";
export { type Reason, reasonFor } from "./reason.ts";
export { type Review, type ReviewOptions, review } from "./review.ts";
export { type Endgame, findEndgame } from "./search/endgame.ts";
export { type Skill, skillOf } from "./skill.ts";
export { BUILT_INS } from "./strategies.ts";
export {
  type BuiltIn,
  type GameStart,
  type Params,
  type Player,
  PRIORS,
  type PriorName,
  randomFleet,
  type Strategy,
  type StrategyOptions,
  startPlayer,
} from "./strategy.ts";
export { optionsFor, type StrategyName, TRAITS } from "./traits.ts";
