import type { Labels, Position, Square } from "@flotilla/engine";
import type { Observable } from "../observable.ts";

/**
 * One board to shoot at alone. Puzzles and the daily board both implement this, so that a screen can draw
 * either.
 */
export interface Challenge extends Observable {
  readonly title: string;
  readonly position: Position;
  readonly labels: Labels;
  readonly words: readonly string[];
  readonly latest: readonly Square[];
  /** Squares that are taken already, by the earlier shots of a salvo. */
  readonly picked?: readonly Square[];
  readonly isDone: boolean;
  /**
   * These three may be set once it is done: the right answers, every square's chance, and a result to share.
   */
  readonly best?: readonly Square[];
  readonly chances?: readonly number[];
  readonly result?: string;
  /** Throws, without counting a shot, if the square has been tried. */
  choose(square: Square): void;
}
