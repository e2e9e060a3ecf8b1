import type { Labels, Position, Square } from "@flotilla/engine";
import type { Observable } from "../observable.ts";

/** A single-player board. Puzzles and the daily board both implement this, so a screen can draw either. */
export interface Challenge extends Observable {
  readonly title: string;
  readonly position: Position;
  readonly labels: Labels;
  readonly words: readonly string[];
  readonly latest: readonly Square[];
  /** Squares already picked by the earlier shots of a salvo. */
  readonly picked?: readonly Square[];
  readonly isDone: boolean;
  /** The right answers. This, `chances` (by cell) and `result` (text to share) may be set once `isDone`. */
  readonly best?: readonly Square[];
  readonly chances?: readonly number[];
  readonly result?: string;
  /** Throws, without counting a shot, if the square has been tried. */
  choose(square: Square): void;
}
