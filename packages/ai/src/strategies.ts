import { RuleError } from "@flotilla/engine";
import { expert } from "./expert/expert.ts";
import { LEVELS } from "./levels.ts";
import { density } from "./simple/density.ts";
import { huntTarget } from "./simple/hunt-target.ts";
import { parity } from "./simple/parity.ts";
import { random } from "./simple/random.ts";
import type { Strategy, StrategyName } from "./strategy.ts";

export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = {
  random,
  "hunt-target": huntTarget,
  parity,
  density,
  expert,
};

/** The built-in strategy that a strategy's or a level's name stands for. */
export function strategyNamed(name: string): StrategyName {
  const wanted = name.trim().toLowerCase();
  const strategy = LEVELS.find((level) => level.name === wanted)?.strategy ?? wanted;
  if (Object.hasOwn(STRATEGIES, strategy)) return strategy as StrategyName;
  throw new RuleError(
    `"${name}" is not a strategy (${Object.keys(STRATEGIES).join(", ")}) ` +
      `or a level (${LEVELS.map((level) => level.name).join(", ")}).`,
  );
}
