export { BatchError } from "./batch-error.ts";
export { type Block, blocksOf } from "./blocks.ts";
export { type BlockWorker, inlineRunner, inOrder, type Runner } from "./runner.ts";
export {
  addGroup,
  addMoments,
  type Moments,
  noMoments,
  varianceOf,
} from "./statistics/moments.ts";
export { type Interval, proportionInterval, Z_95 } from "./statistics/proportion.ts";
export { anytimeInterval, type Verdict, verdictOn } from "./statistics/sequential.ts";
export { serveBlocks, threadRunner } from "./threads.ts";
