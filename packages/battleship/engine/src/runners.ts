import { Game, otherSide, type Side } from "./game.ts";
import type { Layout } from "./geometry/layout.ts";
import type { Square } from "./geometry/square.ts";
import type { Ocean } from "./ocean.ts";
import { soloView } from "./position.ts";
import type { Rules } from "./rules.ts";
import type { View } from "./view.ts";

/** A player that may think elsewhere, such as in a worker or another process, and answer later. */
export interface AsyncPlayer {
  place(): Layout | Promise<Layout>;
  shoot(view: View): Square | Promise<Square>;
  /** Called when the game ends, with the player's final view. */
  end?(view: View, won: boolean): unknown;
}

const NO_SQUARES: readonly Square[] = [];

/**
 * Lets a player fire alone until the fleet is sunk. It returns a promise only if the player does, because an
 * `await` costs more than a fast player's move. Views are not copied, so a view's `shots` grows as the game
 * goes on.
 */
export function playSolo(ocean: Ocean, player: { shoot(view: View): Square }): undefined;
export function playSolo(ocean: Ocean, player: Pick<AsyncPlayer, "shoot">): Promise<void> | undefined;
export function playSolo(ocean: Ocean, player: Pick<AsyncPlayer, "shoot">): Promise<void> | undefined {
  const { rules, shots } = ocean;
  const ready: View = { rules, shots, pending: NO_SQUARES, incoming: NO_SQUARES };
  let view = ready;
  const take = (square: Square): void => {
    if (view.pending.length + 1 < Math.min(rules.salvoSize ?? 1, ocean.untriedSquares)) {
      view = { ...ready, pending: [...view.pending, square] };
      return;
    }
    for (const earlier of view.pending) if (ocean.shipsAfloat > 0) ocean.fire(earlier);
    if (ocean.shipsAfloat > 0) ocean.fire(square);
    view = ready;
  };
  const finishSlowly = async (first: Promise<Square>): Promise<void> => {
    take(await first);
    while (ocean.shipsAfloat > 0) take(await player.shoot(view));
  };
  while (ocean.shipsAfloat > 0) {
    const square = player.shoot(view);
    if (square instanceof Promise) return finishSlowly(square);
    if (rules.salvoSize) take(square);
    else ocean.fire(square);
  }
  return undefined;
}

/** Asks a player for the squares of one move. */
export async function chooseMove(
  player: Pick<AsyncPlayer, "shoot">,
  view: View,
  shots: number,
): Promise<Square[]> {
  const move: Square[] = [];
  while (move.length < shots) move.push(await player.shoot({ ...view, pending: [...move] }));
  return move;
}

export interface Duel<Fault> {
  /** `undefined` if both players forfeited. */
  readonly winner: Side | undefined;
  /** `faults`, `layouts` and `shots` are indexed by side. */
  readonly faults: readonly (Fault | undefined)[];
  readonly layouts: readonly (Layout | undefined)[];
  readonly shots: readonly number[];
  readonly moves: readonly (readonly Square[])[];
}

/** Plays one game between two players. A player that throws a `Fault` forfeits the game. */
export async function playDuel<Fault>(
  players: readonly AsyncPlayer[],
  { rules, first, isFault }: { rules: Rules; first: Side; isFault(error: unknown): error is Fault },
): Promise<Duel<Fault>> {
  const faults: (Fault | undefined)[] = [undefined, undefined];
  const blame = (side: Side, error: unknown): void => {
    if (!isFault(error)) throw error;
    faults[side] = error;
  };
  const layouts: (Layout | undefined)[] = [undefined, undefined];
  for (const side of [first, otherSide(first)]) {
    try {
      layouts[side] = await players[side].place();
    } catch (error) {
      blame(side, error);
    }
  }

  const game = layouts[0] && layouts[1] && new Game({ rules, layouts: [layouts[0], layouts[1]], first });
  const moves: Square[][] = [];
  while (game && game.winner === undefined) {
    try {
      const move = await chooseMove(players[game.turn], game.view(game.turn), game.shotsDue);
      game.fire(move);
      moves.push(move);
    } catch (error) {
      blame(game.turn, error);
      game.resign(game.turn);
    }
  }
  const winner = game ? game.winner : ([0, 1] as const).find((side) => !faults[side]);
  const unplayed = soloView({ rules, shots: [] });
  for (const side of [0, 1] as const)
    await players[side].end?.(game?.view(side) ?? unplayed, side === winner);
  return {
    winner,
    faults,
    layouts,
    moves,
    shots: [game?.shotsBy(0).length ?? 0, game?.shotsBy(1).length ?? 0],
  };
}
