export { Advising, answerWords } from "./advising.ts";
export type { Aiming } from "./aiming.ts";
export { type Answer, adviceFor, answersAt, explainContradiction } from "./answers.ts";
export type { Backup } from "./backup.ts";
export { entriesToRestore, gamesInBackup, isBackup, makeBackup, parseBackup } from "./backup.ts";
export { playersOf, playSeat, seatSeed } from "./computer.ts";
export type { GameStore, Notify } from "./keeping.ts";
export { type KeptGame, makeKeptGame, parseKeptGame } from "./kept-game.ts";
export {
  checkComputer,
  checkFleetFits,
  HOT_SEATS,
  learnedFrom,
  seatsAgainst,
  sitLocally,
} from "./local-game.ts";
export {
  briefNewsWords,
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
  shotWords,
  turnWords,
  volleys,
  volleyWords,
  waitingWords,
  wholePercent,
} from "./news.ts";
export { Observable } from "./observable.ts";
export {
  fleetMarks,
  knownShips,
  MARK_WORDS,
  namedHits,
  type ShipStatus,
  type SquareMark,
  shipStatuses,
  targetMarks,
  unnamedSinkings,
} from "./pictures.ts";
export type { Placing } from "./placing.ts";
export { type LabelledPosition, makePositionCode, parsePositionCode } from "./position-code.ts";
export { chanceWords, REVIEW_ASSUMES, skillWords } from "./review-words.ts";
export { Reviewing } from "./reviewing.ts";
export { type Field, type FieldName, RulesForm } from "./rules-form.ts";
export { type Action, nextView, type Seat, type SeatView } from "./seat.ts";
export { type Draft, needsAttention, Sitting } from "./sitting.ts";
export type { Challenge } from "./study/challenge.ts";
export { Daily, dateOf, type TextStore } from "./study/daily.ts";
export { freshPuzzle, puzzlesFrom } from "./study/find-puzzles.ts";
export {
  asPlayedBy,
  type GameLine,
  gameLine,
  isPartOf,
  isSamePlay,
  mayGoOn,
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
  resultOf,
} from "./study/progress.ts";
export { type Puzzle, Puzzling } from "./study/puzzling.ts";
export { newTable, recordOf, roundOf, Table, type TableState } from "./table.ts";
export { THINKER, type Thinker } from "./thinker.ts";
