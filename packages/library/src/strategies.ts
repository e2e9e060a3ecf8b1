import { BUILT_INS, type Strategy, type StrategyName } from "@flotilla/ai";

export {
  type BuiltIn,
  type GameStart,
  type Params,
  type Player,
  type Posterior,
  type PriorName,
  posterior,
  type Strategy,
  type StrategyName,
  type StrategyOptions,
} from "@flotilla/ai";

export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = BUILT_INS;
