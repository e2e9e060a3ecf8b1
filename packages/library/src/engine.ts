import { drawLayout, type Layout, type Rules } from "@flotilla/engine";
import { Random } from "@flotilla/random";

export {
  type ColumnBase,
  type Direction,
  type Feedback,
  Game,
  type GameRecord,
  type GameSetup,
  type Labels,
  type Layout,
  layoutProblem,
  makeRecord,
  makeRules,
  Ocean,
  type Outcome,
  type Placement,
  type Position,
  PRESETS,
  parseBoard,
  parseRecord,
  parseSquare,
  RuleError,
  type Rules,
  replay,
  type Shot,
  type Side,
  type Square,
  squareName,
  type View,
} from "@flotilla/engine";

/** Uniform over all legal layouts, unless the fleet is so crowded that only a search finds one. */
export function randomLayout(rules: Rules, seed: string): Layout {
  return drawLayout(rules, new Random(seed, "layout"));
}
