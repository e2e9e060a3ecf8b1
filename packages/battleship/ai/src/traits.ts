// The traits are kept apart from the strategies' code, so that the site can start a game before the AI loads.
import type { StrategyOptions } from "./strategy.ts";

interface Traits {
  /** The settings that the strategy takes. */
  readonly options: readonly (keyof StrategyOptions)[];
  /** Whether the strategy keeps a memory from game to game. */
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

/** Keeps only the `given` settings that this strategy takes, and drops any that are `undefined`. */
export function optionsFor(name: StrategyName, given: StrategyOptions): StrategyOptions {
  const taken = TRAITS[name].options.filter((option) => given[option] !== undefined);
  return Object.fromEntries(taken.map((option) => [option, given[option]]));
}
