export {
  MAX_RUNS,
  runSample,
  type Sample,
  type SampleGoal,
  sampleBattles,
  widestInterval,
} from "./batch/sample.ts";
export { type BatchBlock, batchSimulator, simulateBattles } from "./batch/simulate.ts";
export type { Tally } from "./batch/tally.ts";
export { type BattleEvent, runsPast, startBattle } from "./battle.ts";
export { findLineup, type Lineup, type LineupQuery } from "./exact/lineup.ts";
export { exactOdds, type Odds } from "./exact/odds.ts";
export { orderedOdds } from "./exact/ordered-odds.ts";
export { type Ranking, rankShips } from "./exact/rank.ts";
export { FleetError, TooMuchWork } from "./fleet-error.ts";
export { MAX_ROSTER_BYTES, parseRoster } from "./roster-file.ts";
export { makeRoster } from "./roster-text.ts";
export {
  type BySide,
  bySide,
  enemyOf,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  type Winner,
} from "./ship.ts";
export { MAX_TEAM_SIZE, type Matchup, type Teams, teamSizes } from "./teams.ts";
