export { pick, togglePick } from "./aim.ts";
export { brainOf, playSeat, seatAfter, seatSeed } from "./computer.ts";
export { Draft } from "./draft.ts";
export {
  hintWords,
  latestShots,
  linkWords,
  newsWords,
  oddsWords,
  rematchWords,
  resultWords,
  shotWords,
  volleys,
  volleyWords,
  waitingWords,
} from "./news.ts";
export {
  fleetMarks,
  MARK_WORDS,
  type ShipStatus,
  type SquareMark,
  shipStatuses,
  targetMarks,
} from "./pictures.ts";
export { PracticeGame } from "./practice.ts";
export { chanceWords, marksAfter, skillWords } from "./review.ts";
export { type Action, nextView, type Seat, type SeatView, shooterView } from "./seat.ts";
export { SplitGame } from "./split.ts";
export { newTable, Table, type TableState } from "./table.ts";
