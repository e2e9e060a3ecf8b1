export type { StrategyOptions } from "@flotilla/ai";
export {
  type AsyncStrategy,
  type BenchOptions,
  type BenchResult,
  bench,
  type TournamentOptions,
  type TournamentResult,
  tournament,
} from "@flotilla/arena";
export type { Controls, Interval } from "@flotilla/batch";
