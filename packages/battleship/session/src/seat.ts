import type { GameRecord, Layout, Rules, Shot, Side, Square, View } from "@flotilla/engine";

/** All that one player may know. It is built field by field, and never by removing secrets from a game. */
export interface SeatView {
  readonly rules: Rules;
  readonly side: Side;
  readonly opponent: string;
  /** Which game of the session this is, from 1. */
  readonly round: number;
  /** Wins so far, counting this game once it is over. */
  readonly score: { readonly own: number; readonly opponent: number };
  readonly phase: "placing" | "firing" | "over";
  /** The player's own fleet, once placed. */
  readonly layout?: Layout;
  /** The number of moves made in this game, by both sides. */
  readonly move: number;
  /** How many squares the player must fire at now. It is 0 unless it is their turn. */
  readonly shotsDue: number;
  readonly shots: readonly Shot[];
  readonly incoming: readonly Shot[];
  /** For each shot of the game in order, whether it was the player's own. */
  readonly turns: readonly boolean[];
  readonly end?: {
    readonly won: boolean;
    readonly resigned: boolean;
    /** The finished game, with both fleets. It leaves out the seed and any computer's memory. */
    readonly record: GameRecord;
    /** Who is offering a rematch, and whether the player's last offer was declined. */
    readonly rematch: { readonly own: boolean; readonly opponent: boolean; readonly declined?: boolean };
  };
  /** The state of the two players' connections. Set only in an online game. */
  readonly link?: "connected" | "waiting" | "opponent-away" | "reconnecting";
}

export type Action =
  | { readonly type: "place"; readonly layout: Layout }
  | { readonly type: "fire"; readonly squares: readonly Square[] }
  | { readonly type: "resign" }
  | { readonly type: "rematch" }
  /** Turns down an offer of a rematch, or takes back one's own. */
  | { readonly type: "decline" };

/** One player's access to a game, local or online. Every screen, and the computer, plays through this. */
export interface Seat {
  readonly view: SeatView;
  /** Set once the seat can no longer be played. The error says why. */
  readonly lost?: Error;
  /** Resolves once the view shows the action. Rejects with the reason if it is refused. */
  act(action: Action): Promise<void>;
  /** Calls the listener after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
}

/** Resolves with the first view, now or later, that satisfies the condition. */
export function nextView(seat: Seat, isWanted: (view: SeatView) => boolean): Promise<SeatView> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      if (isWanted(seat.view)) resolve(seat.view);
      else if (seat.lost) reject(seat.lost);
      else return;
      unsubscribe();
    };
    const unsubscribe = seat.subscribe(check);
    check();
  });
}

export function shooterView({ rules, shots, incoming }: SeatView, pending: readonly Square[] = []): View {
  return { rules, shots, pending, incoming };
}
