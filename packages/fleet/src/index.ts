export { type Balance, type BalanceQuery, findBalance } from "./analysis/balance.ts";
export { hasMoreAttacksThan, startBattle } from "./analysis/battle.ts";
export { changeMatchup, changeRosters, sideNamed, splitSetting } from "./analysis/change.ts";
export { type Comparison, compareRosters } from "./analysis/compare.ts";
export type { OddsOptions } from "./analysis/estimate.ts";
export { findLineup, type Lineup, type LineupQuery } from "./analysis/lineup.ts";
export { costMatrix, type Matrix, type MatrixQuery } from "./analysis/matrix.ts";
export { battleOdds, exactOdds, oddsOfEach, orderedOdds } from "./analysis/odds.ts";
export { type Ranking, rankShips } from "./analysis/rank.ts";
export { MAX_RUNS, runSample, type Sample, type SampleGoal, sampleBattles } from "./analysis/sample.ts";
export { batchSimulator, simulateBattles } from "./analysis/simulate.ts";
export { type Sweep, type SweepQuery, sweepOdds } from "./analysis/sweep.ts";
export { FleetError, TooMuchWork } from "./fleet-error.ts";
export type { Odds } from "./odds.ts";
export { parseDie } from "./roster/accuracy.ts";
export { type ColumnChoices, FIELDS, hasLabel } from "./roster/header.ts";
export {
  MAX_ROSTER_BYTES,
  parseRoster,
  parseSheet,
  type RosterOptions,
  type Sheet,
  textHasDice,
} from "./roster/read.ts";
export {
  factionsIn,
  type NamedSheet,
  type Page,
  pickRoster,
  readPages,
  rosterPages,
} from "./roster/roster-file.ts";
export { makeRoster, makeSheet, rewriteSheet } from "./roster/write.ts";
export { defaultRule, MAX_ROUNDS, RULE_NAMES, RULES, ruleOf, rulesThat } from "./rules/index.ts";
export type { BattleEvent, CombatRule } from "./rules/rule.ts";
export {
  type BySide,
  bySide,
  type Ending,
  enemyOf,
  type Faction,
  FILE_ORDER,
  hitPointsOf,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  totalCount,
  type Winner,
} from "./ship.ts";
export { foldedLabel, foldedName, statsIn, statText } from "./stats.ts";
export type { Tally } from "./tally.ts";
export {
  distinctNames,
  MAX_TEAM_SIZE,
  type Matchup,
  type RuleName,
  type TeamChoice,
  type Teams,
} from "./teams.ts";
