import type { Seat, Session } from "@flotilla/session";
import type { ComponentChildren } from "preact";

/** The headline once a seat can no longer be played. The warning under it says why. */
export const STOPPED = "The game has stopped here";

/** What each step of a game is drawn from. */
export interface SeatProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly warning: string | undefined;
  readonly corner: ComponentChildren;
  /** In hot seat, hides the boards for the other player. */
  handOver(): void;
  /** Asks, and then ends a game that hasn't begun. */
  cancel(): Promise<void>;
}
