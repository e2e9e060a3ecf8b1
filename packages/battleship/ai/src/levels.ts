import { RuleError } from "@flotilla/engine";
import { type StrategyName, TRAITS } from "./traits.ts";

export interface Level {
  readonly name: string;
  readonly strategy: StrategyName;
  /** Mean shots to sink the classic fleet, as `battleship bench` measures it. A test checks the figure. */
  readonly meanShots: number;
  /** How the level plays, worded for players. */
  readonly description: string;
}

export const LEVELS: readonly Level[] = [
  {
    name: "beginner",
    strategy: "beginner",
    meanShots: 81,
    description: "Guesses, and soon forgets a ship that it has hit.",
  },
  {
    name: "easy",
    strategy: "hunt-target",
    meanShots: 66.3,
    description: "Guesses until it hits, then tries all around.",
  },
  {
    name: "normal",
    strategy: "parity",
    meanShots: 50.7,
    description: "Searches in a pattern, and follows a ship's line.",
  },
  {
    name: "hard",
    strategy: "density",
    meanShots: 44.6,
    description: "Always fires where a ship is likeliest.",
  },
  {
    name: "expert",
    strategy: "expert",
    meanShots: 43.6,
    description: "Plans ahead, and learns where you like to hide.",
  },
];

/** A strategy's level, or its own name if it has none. */
export function levelOf(strategy: string): string {
  return LEVELS.find((level) => level.strategy === strategy)?.name ?? strategy;
}

/** The built-in strategy with this name or level. */
export function strategyNamed(name: string): StrategyName {
  const wanted = name.trim().toLowerCase();
  const strategy = LEVELS.find((level) => level.name === wanted)?.strategy ?? wanted;
  if (Object.hasOwn(TRAITS, strategy)) return strategy as StrategyName;
  throw new RuleError(
    `"${name}" is not a strategy (${Object.keys(TRAITS).join(", ")}) ` +
      `or a level (${LEVELS.map((level) => level.name).join(", ")}).`,
  );
}
