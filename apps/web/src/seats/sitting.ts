import type { Seat } from "@flotilla/play";

/** The player's seat, with what the page needs to know of the opponent. */
export interface Sitting {
  readonly seat: Seat;
  /** The fragment of the address that brings this game back after a reload. */
  readonly route: string;
  /** The link for a friend. A game without one is against the computer, and has hints. */
  readonly invitation?: string;
  /** Something that has gone wrong outside the game itself. */
  warning(): string | undefined;
}
