export { type Balance, type BalanceQuery, findBalance, type Proposal } from "./analysis/balance.ts";
export {
  type Change,
  changeRosters,
  makeAmount,
  makeParameter,
  parseChange,
  splitSetting,
} from "./analysis/change.ts";
export { type Comparison, compareRosters, type Edit } from "./analysis/compare.ts";
export { findLineup, type Lineup, type LineupQuery, lineupMatchup } from "./analysis/lineup.ts";
export { battleOdds, exactOdds, oddsOfEach } from "./analysis/odds.ts";
export { type Ranking, rankShips, type ShipWorth } from "./analysis/rank.ts";
export {
  MAX_RUNS,
  runSample,
  type Sample,
  type SampleGoal,
  sampleBattles,
  widestInterval,
} from "./analysis/sample.ts";
export { type BatchBlock, batchSimulator, simulateBattles } from "./analysis/simulate.ts";
export { type Sweep, type SweepPoint, type SweepQuery, sweepOdds } from "./analysis/sweep.ts";
export { type Chances, gapFrom, isFair } from "./chances.ts";
export { FleetError, TooMuchWork } from "./fleet-error.ts";
export type { Odds } from "./odds.ts";
export { type ColumnChoices, FIELDS, hasLabel } from "./roster/header.ts";
export { MAX_ROSTER_BYTES, parseRoster, parseSheet, type RosterOptions, type Sheet } from "./roster/read.ts";
export { makeRoster, makeSheet, rewriteSheet } from "./roster/write.ts";
export { type BattleEvent, runsPast, startBattle } from "./rules/duel/fight.ts";
export { orderedOdds } from "./rules/duel/ordered-odds.ts";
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
export type { Tally } from "./tally.ts";
export { type Draw, drawOf, isGiven, MAX_TEAM_SIZE, type Matchup, type Teams, teamSizes } from "./teams.ts";
