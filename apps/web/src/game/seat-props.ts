import type { Seat, Session } from "@flotilla/session";
import type { ComponentChildren } from "preact";

/** What each step of a game is drawn from. */
export interface SeatProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly warning: string | undefined;
  readonly corner: ComponentChildren;
  /** In hot seat, hides the boards for the other player. */
  handOver(): void;
}
