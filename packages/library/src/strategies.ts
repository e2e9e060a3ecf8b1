export {
  type GameStart,
  type Player,
  type Posterior,
  posterior,
  STRATEGIES,
  type Strategy,
  type StrategyName,
} from "@flotilla/ai";
