import { type Labels, type Position, RuleError, type Square, sameSquare, squareName } from "@flotilla/engine";
import { Observable } from "../observable.ts";
import type { Challenge } from "./challenge.ts";

export interface Puzzle {
  readonly title: string;
  readonly question: string;
  readonly position: Position;
  readonly labels: Labels;
  readonly chances: readonly number[];
  readonly best: readonly Square[];
  readonly why: string;
}

/** One try at a puzzle. */
export class PuzzleModel extends Observable implements Challenge {
  #guess: Square | undefined;

  constructor(readonly puzzle: Puzzle) {
    super();
  }

  get title(): string {
    return this.puzzle.title;
  }

  get position(): Position {
    return this.puzzle.position;
  }

  get labels(): Labels {
    return this.puzzle.labels;
  }

  get isDone(): boolean {
    return this.#guess !== undefined;
  }

  get latest(): readonly Square[] {
    return this.#guess ? [this.#guess] : [];
  }

  get best(): readonly Square[] | undefined {
    return this.#guess && this.puzzle.best;
  }

  get chances(): readonly number[] | undefined {
    return this.#guess && this.puzzle.chances;
  }

  get words(): readonly string[] {
    const [guess, { question, best, why, labels }] = [this.#guess, this.puzzle];
    if (!guess) return [question];
    return [
      `${squareName(guess, labels)} is ${best.some((square) => sameSquare(square, guess)) ? "right!" : "not the best."}`,
      why,
    ];
  }

  choose(square: Square): void {
    if (this.position.shots.some((shot) => sameSquare(shot, square)))
      throw new RuleError(`${squareName(square, this.labels)} has been tried already.`);
    this.#guess ??= square;
    this.changed();
  }
}
