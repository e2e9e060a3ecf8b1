export { parseBoard } from "./board-file.ts";
export { Chart, type Mark } from "./chart.ts";
export { Game, type GameSetup, otherSide, type Side } from "./game.ts";
export {
  type Direction,
  type Layout,
  layoutProblem,
  layoutSchema,
  type Placement,
  placementProblem,
  squaresOf,
} from "./layout.ts";
export { Ocean, type Outcome, type Shot, shotSchema } from "./ocean.ts";
export { type Position, parsePosition } from "./position.ts";
export { drawAmong, drawLayout } from "./random-layout.ts";
export { type GameRecord, makeRecord, parseRecord, recordSchema, replay, type SeatRecord } from "./record.ts";
export { RuleError } from "./rule-error.ts";
export {
  CLASSIC,
  describeRules,
  MAX_SHIPS,
  MAX_SIDE,
  makeRules,
  PRESETS,
  type Preset,
  type Rules,
  rulesSchema,
  shipName,
  shipSquares,
} from "./rules.ts";
export { checked, parseJson, parseVersioned, wholeNumber } from "./schema.ts";
export { isOnEdge, placementOf, type Slot, slotsOf, slotsThrough } from "./slots.ts";
export {
  type ColumnBase,
  cellOf,
  type Grid,
  isOnGrid,
  neighboursOf,
  parseSquare,
  rowName,
  type Square,
  sameSquare,
  squareName,
  squareOf,
  squareSchema,
} from "./square.ts";
export type { View } from "./view.ts";
