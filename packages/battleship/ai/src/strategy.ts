import { drawLayout, type Layout, type Rules, type Square, type View } from "@flotilla/engine";
import { Random } from "@flotilla/random";

/** The priors over the opponent's layout: all layouts equally likely, or weighted as people place ships. */
export const PRIORS = ["uniform", "people"] as const;
export type PriorName = (typeof PRIORS)[number];

/** Settings that a strategy may take. */
export interface StrategyOptions {
  /** How hard to think, for strategies that can trade time for strength. */
  readonly effort?: number;
  /** The prior to use before anything is learned about the opponent. By default `uniform`. */
  readonly prior?: PriorName;
}

/** A bot's own settings, by name. */
export type Params = Readonly<Record<string, number | string | boolean>>;

export interface GameStart extends StrategyOptions {
  /** The values that `battleship tune` is trying. Absent in any other run. */
  readonly params?: Params;
  readonly rules: Rules;
  /** Fixes the player's random choices. It tells nothing about the hidden layout. */
  readonly seed: string;
  /** What `learn` last returned in this match. The first game has none. */
  readonly memory?: unknown;
}

/** A strategy playing one game. Each call gets a later view of that same game. */
export interface Player {
  /** Without this, the fleet is placed uniformly at random. */
  place?(): Layout;
  /** Must return a square that is neither in `view.shots` nor in `view.pending`. */
  shoot(view: View): Square;
}

export interface Strategy {
  start(game: GameStart): Player;
  /** Called with the last view of each game. Returns plain JSON data for the next game's `memory`. */
  learn?(memory: unknown, view: View): unknown;
}

/**
 * A strategy of Flotilla's own. Its move must depend only on what `start` was given and on the view, never on
 * its own earlier calls, because the site and a resumed game start a new player in the middle of a game.
 */
export interface BuiltIn extends Strategy {
  /**
   * The rough time that a game takes, relative to the simplest strategies at 1. Runs size their blocks of
   * games by this, so changing it invalidates checkpoints.
   */
  readonly cost: number;
  /**
   * Raise it whenever the strategy plays different moves from the same seed, so that no checkpoint mixes two
   * revisions.
   */
  readonly revision?: number;
}

/** The layout of a strategy that doesn't place its own fleet. */
export function randomFleet({ rules, seed }: GameStart): Layout {
  return drawLayout(rules, new Random(seed, "layout"));
}

export function startPlayer(strategy: Strategy, game: GameStart): Required<Player> {
  const player = strategy.start(game);
  return {
    place: () => player.place?.() ?? randomFleet(game),
    shoot: (view) => player.shoot(view),
  };
}
