export { type BenchPlan, benchPlan, playersOf } from "./bench/contest.ts";
export { LAYOUT_STYLES, samplerFor } from "./bench/layouts.ts";
export { type BenchResult, type Comparison, runBench } from "./bench/summary.ts";
export type { BenchTally } from "./bench/tally.ts";
export { type Checkpoint, makeCheckpoint, parseCheckpoint, settingsThatDiffer } from "./checkpoint.ts";
export type {
  Plan,
  Played,
  RunFacts,
  Tally,
} from "./contest.ts";
export { type EntrantSpec, entrantSeed, unusedName } from "./entrants/entrant.ts";
export type { AsyncStrategy, Hider } from "./entrants/external-player.ts";
export { Fault, type FaultLog } from "./entrants/fault.ts";
export { serveEnvironment } from "./env/environment.ts";
export {
  type BenchOptions,
  bench,
  type TournamentOptions,
  type TuneOptions,
  tournament,
  tune,
} from "./in-process.ts";
export type { SequentialResult } from "./sequential-result.ts";
export {
  type TournamentPlan,
  type TournamentTally,
  tournamentPlan,
} from "./tournament/contest.ts";
export { runTournament, type TournamentResult } from "./tournament/summary.ts";
export { tryBots } from "./trial.ts";
export type { Variations } from "./tune/grid.ts";
export { idleParameters } from "./tune/idle.ts";
export { DEFAULT_TUNE_GAMES, runTune, type Tried, type TuneResult } from "./tune/run-tune.ts";
export { type ArenaTask, arenaWorker } from "./worker.ts";
