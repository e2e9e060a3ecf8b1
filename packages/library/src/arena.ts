export type { StrategyOptions } from "@flotilla/ai";
export {
  type AsyncStrategy,
  type BenchOptions,
  type BenchResult,
  bench,
  type Hider,
  type TournamentOptions,
  type TournamentResult,
  type TuneOptions,
  type TuneResult,
  tournament,
  tune,
} from "@flotilla/arena";
export type { Controls, Interval } from "@flotilla/batch";
