import { expert } from "./expert/expert.ts";
import { density } from "./simple/density.ts";
import { huntTarget } from "./simple/hunt-target.ts";
import { parity } from "./simple/parity.ts";
import { random } from "./simple/random.ts";
import type { BuiltIn, StrategyOptions } from "./strategy.ts";

export const BUILT_INS = { random, "hunt-target": huntTarget, parity, density, expert } satisfies Record<
  string,
  BuiltIn
>;

export type StrategyName = keyof typeof BUILT_INS;

/** Those of the settings that this strategy takes, and that were given. */
export function optionsFor(name: StrategyName, given: StrategyOptions): StrategyOptions {
  const taken = BUILT_INS[name].options.filter((option) => given[option] !== undefined);
  return Object.fromEntries(taken.map((option) => [option, given[option]]));
}
