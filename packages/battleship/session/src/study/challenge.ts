import type { Labels, Position, Square } from "@flotilla/engine";
import type { Observable } from "../observable.ts";

/** One board to shoot at alone. A puzzle and the daily board are both this, so each screen draws them alike. */
export interface Challenge extends Observable {
  readonly title: string;
  readonly position: Position;
  readonly labels: Labels;
  readonly words: readonly string[];
  readonly latest: readonly Square[];
  readonly isDone: boolean;
  /** Once it is done, perhaps: the right answers, every square's chance, and a result to pass on. */
  readonly best?: readonly Square[];
  readonly chances?: readonly number[];
  readonly result?: string;
  /** Throws, at no cost, if the square has been tried. */
  choose(square: Square): void;
}
