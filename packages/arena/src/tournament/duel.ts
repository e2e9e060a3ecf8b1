import {
  Game,
  type Layout,
  otherSide,
  type Rules,
  type Side,
  type Square,
  type View,
} from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { Fault } from "../bots/fault.ts";
import { botSeed, type Contender } from "../contender.ts";

export interface Duel {
  readonly winner: Side;
  /** The loser's fault, if the game was forfeited. */
  readonly fault?: Fault;
  readonly layouts: readonly Layout[];
  readonly moves: readonly (readonly Square[])[];
}

/** One game between two contenders, each hiding a fleet and hunting the other's. */
export async function playDuel(
  contenders: readonly Contender[],
  rules: Rules,
  seed: string,
  first: Side,
): Promise<Duel> {
  const players = contenders.map((contender, side) =>
    contender.startGame(rules, botSeed(streamSeed(seed, "seat", side))),
  );
  const layouts: Layout[] = [];
  const moves: Square[][] = [];
  let game: Game | undefined;
  let fault: Fault | undefined;
  let acting = first;
  try {
    for (acting of [first, otherSide(first)]) layouts[acting] = await players[acting].place();
    game = new Game({ rules, layouts: [layouts[0], layouts[1]], first });
    while (game.winner === undefined) {
      acting = game.turn;
      const move: Square[] = [];
      while (move.length < game.shotsDue) {
        const square = players[acting].shoot(game.view(acting, [...move]));
        move.push(square instanceof Promise ? await square : square);
      }
      game.fire(move);
      moves.push(move);
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error;
  }

  const winner = fault ? otherSide(acting) : acting;
  const unplayed: View = { rules, shots: [], pending: [], incoming: [] };
  for (const side of [0, 1] as const) players[side].end(game?.view(side) ?? unplayed, side === winner);
  return { winner, fault, layouts, moves };
}
