export { parseBoard } from "./board-file.ts";
export { FEEDBACKS, type Feedback, REVEALS } from "./feedback.ts";
export { Game, type GameSetup, otherSide, type Side } from "./game.ts";
export { Footprint } from "./geometry/footprint.ts";
export { type Layout, layoutProblem, layoutSchema, placementProblem } from "./geometry/layout.ts";
export { flipped, type Orientation, turned } from "./geometry/orientation.ts";
export {
  type Direction,
  orientationIn,
  type Placement,
  placementAt,
  placementNear,
  placementOnSquares,
  placementSchema,
  squaresOf,
} from "./geometry/placement.ts";
export {
  findPlacement,
  type IndexedPlacement,
  layoutOf,
  placementsOf,
  placementsThrough,
  zoneOf,
} from "./geometry/placement-table.ts";
export {
  drawLayout,
  type Sampler,
  samplerAmong,
  searchLayout,
  uniformSampler,
  weightedSampler,
} from "./geometry/random-layout.ts";
export { type Fleet, kindsOf, type ShipShape, shapesOf } from "./geometry/ship-shape.ts";
export {
  cellOf,
  type Grid,
  isOnGrid,
  MAX_SIDE,
  neighboursOf,
  type Square,
  sameSquare,
  squareOf,
  squareSchema,
} from "./geometry/square.ts";
export { addUnder, countUnder, isClearUnder } from "./geometry/sums.ts";
export { type Transform, transformsOf } from "./geometry/transforms.ts";
export { type ColumnBase, columnName, type Labels, parseSquare, rowName, squareName } from "./labels.ts";
export { Ocean } from "./ocean.ts";
export { checkPosition, type Position, parsePosition, shipSquaresLeft, soloView } from "./position.ts";
export {
  type GameRecord,
  makeRecord,
  parseRecord,
  RECORD_FIELDS,
  recordSchema,
  replay,
  type SeatRecord,
} from "./record.ts";
export { NewerFormat, RuleError } from "./rule-error.ts";
export {
  CLASSIC,
  formatFleet,
  MAX_SALVO,
  MAX_SHIPS,
  makeRules,
  PRESETS,
  type Preset,
  parseFleet,
  parseSize,
  type Rules,
  rulesSchema,
  shipSquares,
} from "./rules.ts";
export { describeRules, presetOf, shipMark, shipName } from "./rules-words.ts";
export { type AsyncPlayer, chooseMove, type Duel, playDuel, playSolo } from "./runners.ts";
export { checked, parseJson, parseVersioned, wholeNumber } from "./schema.ts";
export { namesShip, type Outcome, type Shot, shotSchema } from "./shot.ts";
export { type Mark, TrackingGrid } from "./tracking-grid.ts";
export type { View } from "./view.ts";
