export {
  type AsyncStrategy,
  type BenchOptions,
  type BenchResult,
  bench,
  type TournamentOptions,
  type TournamentResult,
  tournament,
} from "@flotilla/arena";
