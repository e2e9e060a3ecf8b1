import { drawLayout, type Layout, type Rules, type Square, type View } from "@flotilla/engine";
import { Random } from "@flotilla/random";

/** The built-in strategies. */
export type StrategyName = "random" | "hunt-target" | "parity" | "density" | "expert";

export interface GameStart {
  readonly rules: Rules;
  /** Fixes the player's random choices. It tells nothing about the hidden layout. */
  readonly seed: string;
  /** What `learn` last returned in this match. The first game has none. */
  readonly memory?: unknown;
  /** How hard to think, for strategies that can trade time for strength. */
  readonly effort?: number;
}

/** A strategy in one game. Later calls see longer views of that same game. */
export interface Player {
  /** Without this, the fleet is placed uniformly at random. */
  place?(): Layout;
  /** Must return a square that is neither in `view.shots` nor in `view.pending`. */
  shoot(view: View): Square;
}

/** A player that may think elsewhere, such as in a worker or another process, and answer later. */
export interface Brain {
  place(): Layout | Promise<Layout>;
  shoot(view: View): Square | Promise<Square>;
  end?(view: View, won: boolean): void;
}

export interface Strategy {
  start(game: GameStart): Player;
  /** Called with the last view of each game. Returns plain JSON data for the next game's `memory`. */
  learn?(memory: unknown, view: View): unknown;
}

/** Starts a game, and stands in with a uniform layout if the strategy doesn't place its own fleet. */
export function startPlayer(strategy: Strategy, game: GameStart): Required<Player> {
  const player = strategy.start(game);
  return {
    place: () => player.place?.() ?? drawLayout(game.rules, new Random(game.seed, "layout")).layout,
    shoot: (view) => player.shoot(view),
  };
}
