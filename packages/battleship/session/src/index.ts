export { AdvisorModel, answerWords } from "./advisor-model.ts";
export { type AiWorker, INLINE_AI } from "./ai-worker.ts";
export type { AimModel } from "./aim-model.ts";
export {
  type Answer,
  adviceFor,
  answersAt,
  positionAt,
  withAnswer,
} from "./answers.ts";
export { type Backup, entriesToRestore, gamesInBackup, isBackup, makeBackup, parseBackup } from "./backup.ts";
export { playersOf, playSeat, seatSeed } from "./computer.ts";
export type { GameStore } from "./game-store.ts";
export { GameTable, newTable, recordOf, roundOf, type TableState } from "./game-table.ts";
export {
  checkComputer,
  checkFleetFits,
  HOT_SEATS,
  seatsAgainst,
  startLocalSession,
} from "./local-game.ts";
export {
  briefNewsWords,
  HINT_WARNING,
  heatWords,
  hintWords,
  latestShots,
  linkWords,
  namedHitsWords,
  newsWords,
  oddsWords,
  PRIOR_WORDS,
  placementWords,
  rematchWords,
  resultWords,
  shipWords,
  shotRuns,
  shotRunWords,
  shotWords,
  turnWords,
  waitingWords,
  wholePercent,
} from "./news.ts";
export { type Notify, reportingFailures } from "./notify.ts";
export { Observable } from "./observable.ts";
export {
  enemyShips,
  fleetMarks,
  hottestOf,
  knownShips,
  MARK_WORDS,
  namedHits,
  type ShipStatus,
  type ShownShip,
  type SquareMark,
  shipStatuses,
  shownFleet,
  shownWrecks,
  targetMarks,
  unnamedSinkings,
} from "./pictures.ts";
export type { PlacementModel } from "./placement-model.ts";
export { type LabelledPosition, makePositionCode, parsePositionCode } from "./position-code.ts";
export { ReviewModel } from "./review-model.ts";
export { chanceWords, mistakeWords, REVIEW_ASSUMES, skillWords } from "./review-words.ts";
export { explainRules, type Field, type FieldName, RulesForm } from "./rules-form.ts";
export { makeSavedGame, parseSavedGame, type SavedGame } from "./saved-game.ts";
export { type Action, nextView, type Seat, type SeatView } from "./seat.ts";
export { needsAttention, Session } from "./session.ts";
export { FIRST_SETTINGS, makeSettings, parseSettings, type Settings } from "./settings.ts";
export type { Challenge } from "./study/challenge.ts";
export { Daily, dailyDate, dateOf, type TextStore } from "./study/daily.ts";
export { freshPuzzle, puzzlesFrom } from "./study/find-puzzles.ts";
export {
  asPlayedBy,
  canResume,
  type GameLine,
  gameLine,
  isPartOf,
  opponentIn,
  type PlayedGame,
  rulesName,
  shortRulesName,
  USER,
} from "./study/my-games.ts";
export { dailyPar } from "./study/par.ts";
export {
  habitWords,
  levelTable,
  type Progress,
  progressOf,
  progressWords,
  recordByLevel,
} from "./study/progress.ts";
export { PuzzleLog } from "./study/puzzle-log.ts";
export { type Puzzle, PuzzleModel } from "./study/puzzle-model.ts";
