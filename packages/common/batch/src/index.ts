export { afterAwake, settlesWithin } from "./awake-timer.ts";
export { BatchError } from "./batch-error.ts";
export { type Block, blocksOf } from "./blocks.ts";
export { type Checkpoints, type Controls, type Job, type Outcome, type RunOptions, runJob } from "./run.ts";
export { type BlockWorker, inlineRunner, nextTurn, type Runner } from "./runner.ts";
export {
  addGroup,
  addMoments,
  type Moments,
  noMoments,
  varianceOf,
} from "./statistics/moments.ts";
export { type Interval, proportionInterval, Z_95 } from "./statistics/proportion.ts";
export { anytimeInterval, type Verdict, verdictOn } from "./statistics/sequential.ts";
