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
  /** Nobody, if both forfeited. */
  readonly winner: Side | undefined;
  /** By side. */
  readonly faults: readonly (Fault | undefined)[];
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
  const faults: (Fault | undefined)[] = [undefined, undefined];
  const blame = (side: Side, error: unknown): void => {
    if (!(error instanceof Fault)) throw error;
    faults[side] = error;
  };
  for (const side of [first, otherSide(first)]) {
    try {
      layouts[side] = await players[side].place();
    } catch (error) {
      blame(side, error);
    }
  }
  if (layouts[0] && layouts[1]) {
    game = new Game({ rules, layouts: [layouts[0], layouts[1]], first });
    try {
      while (game.winner === undefined) {
        const move: Square[] = [];
        while (move.length < game.shotsDue) {
          const square = players[game.turn].shoot(game.view(game.turn, [...move]));
          move.push(square instanceof Promise ? await square : square);
        }
        game.fire(move);
        moves.push(move);
      }
    } catch (error) {
      blame(game.turn, error);
    }
  }
  const winner = game?.winner ?? ([0, 1] as const).find((side) => !faults[side]);
  const unplayed: View = { rules, shots: [], pending: [], incoming: [] };
  for (const side of [0, 1] as const) players[side].end(game?.view(side) ?? unplayed, side === winner);
  return { winner, faults, layouts, moves };
}
