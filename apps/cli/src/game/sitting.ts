import type { ColumnBase, Layout } from "@flotilla/engine";
import type { Seat, SeatView } from "@flotilla/play";

/** What a screen needs to run games for the people at this keyboard, whoever they are playing. */
export interface Sitting {
  /** One seat, or two in hot seat. */
  readonly seats: readonly Seat[];
  readonly base: ColumnBase;
  /** For ships placed at random. */
  readonly seed: string;
  /** The first seat's fleet in the first game, if it came from a file. */
  readonly board?: Layout;
  /** Over a network, hints would be unfair to the other person. */
  readonly allowsHints: boolean;
  /** Worth saying as the game begins, such as its link. */
  readonly greeting: readonly string[];
  close(): Promise<void>;
}

/** Tells the user something outside the game itself, such as where it is saved. The full screen keeps quiet news for later. */
export type Notify = (message: string, options?: { readonly quietly?: boolean }) => void;

/** Whether the player has something to do or to see now. */
export function needsAttention({ layout, shotsDue, end }: SeatView): boolean {
  return layout === undefined || shotsDue > 0 || end !== undefined;
}

/** The seat whose player should be at the keyboard: at the end of a game, the winner's. */
export function activeSeat({ seats }: Sitting): Seat {
  return seats.find(({ view }) => view.end?.won ?? needsAttention(view)) ?? seats[0];
}

/** In hot seat a player is called by name, which is what the other one's view calls them. */
export function playerName({ seats }: Sitting, seat: Seat): string | undefined {
  return seats.find((other) => other !== seat)?.view.opponent;
}

export async function offerRematch({ seats }: Sitting): Promise<void> {
  for (const seat of seats) await seat.act({ type: "rematch" });
}
