export { type Balance, type BalanceQuery, findBalance, type Proposal } from "./balance/balance.ts";
export {
  type Change,
  changeRosters,
  makeAmount,
  makeLever,
  parseChange,
  splitSetting,
} from "./balance/change.ts";
export { type Comparison, compareRosters, type Edit } from "./balance/compare.ts";
export { type Sweep, type SweepPoint, type SweepQuery, sweepOdds } from "./balance/sweep.ts";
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
export { type Chances, gapFrom, isFair } from "./chances.ts";
export { findLineup, type Lineup, type LineupQuery, lineupMatchup } from "./exact/lineup.ts";
export { battleOdds, exactOdds, oddsOfEach } from "./exact/odds.ts";
export { orderedOdds } from "./exact/ordered-odds.ts";
export type { Odds } from "./exact/outcome.ts";
export { type Ranking, rankShips, type ShipWorth } from "./exact/rank.ts";
export { FleetError, TooMuchWork } from "./fleet-error.ts";
export { type ColumnChoices, FIELDS, hasLabel } from "./roster/header.ts";
export { MAX_ROSTER_BYTES, parseRoster, parseSheet, type RosterOptions, type Sheet } from "./roster/read.ts";
export { makeRoster, makeSheet, rewriteSheet } from "./roster/write.ts";
export {
  type BySide,
  bySide,
  byWinner,
  countOf,
  enemyOf,
  inService,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  STATS,
  type Stat,
  totalCount,
  type Winner,
} from "./ship.ts";
export { type Draw, drawOf, isGiven, MAX_TEAM_SIZE, type Matchup, type Teams, teamSizes } from "./teams.ts";
