import type { Seat, Session } from "@flotilla/session";
import type { ComponentChildren } from "preact";

/** The headline once a seat can no longer be played. The warning under it says why. */
export const STOPPED = "The game has stopped here";

/** The props that the placing and firing screens share. */
export interface SeatProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly warning: string | undefined;
  readonly corner: ComponentChildren;
  /** In hot seat, hides the boards so that the device can be passed to the other player. */
  handOver(): void;
  /** Calls off a game that hasn't begun, after asking the user to confirm. */
  cancel(): Promise<void>;
}
