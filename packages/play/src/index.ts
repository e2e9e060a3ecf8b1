export { Advising, answerWords } from "./advising.ts";
export type { Aiming } from "./aiming.ts";
export { playersOf, playSeat, seatSeed } from "./computer.ts";
export type { GameStore, Notify } from "./keeping.ts";
export { checkFleetFits, sitLocally } from "./local-game.ts";
export {
  heatWords,
  hintWords,
  latestShots,
  linkWords,
  newsWords,
  oddsWords,
  PRIOR_WORDS,
  placementWords,
  rematchWords,
  resultWords,
  shipWords,
  shotWords,
  volleys,
  volleyWords,
  waitingWords,
} from "./news.ts";
export { Observable } from "./observable.ts";
export {
  fleetMarks,
  MARK_WORDS,
  namedHits,
  type ShipStatus,
  type SquareMark,
  shipStatuses,
  targetMarks,
  unnamedSinkings,
} from "./pictures.ts";
export type { Placing } from "./placing.ts";
export { chanceWords, REVIEW_ASSUMES, skillWords } from "./review-words.ts";
export { Reviewing } from "./reviewing.ts";
export { type Field, RulesForm } from "./rules-form.ts";
export { type Action, nextView, type Seat, type SeatView, shooterView } from "./seat.ts";
export { needsAttention, Sitting } from "./sitting.ts";
export { newTable, Table, type TableState } from "./table.ts";
export { THINKER, type Thinker } from "./thinker.ts";
