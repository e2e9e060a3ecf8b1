// These are apart from the strategies' code, so that the site can start a game before it has fetched the AI.
import type { StrategyOptions } from "./strategy.ts";

interface Traits {
  /** The settings that it takes. */
  readonly options: readonly (keyof StrategyOptions)[];
  /** Whether it keeps a memory from game to game. */
  readonly learns: boolean;
}

const SIMPLE: Traits = { options: [], learns: false };

export const TRAITS = {
  random: SIMPLE,
  beginner: SIMPLE,
  "hunt-target": SIMPLE,
  parity: SIMPLE,
  density: SIMPLE,
  expert: { options: ["effort", "prior"], learns: true } as Traits,
};

export type StrategyName = keyof typeof TRAITS;

/** Those of the settings that this strategy takes, and that were given. */
export function optionsFor(name: StrategyName, given: StrategyOptions): StrategyOptions {
  const taken = TRAITS[name].options.filter((option) => given[option] !== undefined);
  return Object.fromEntries(taken.map((option) => [option, given[option]]));
}
