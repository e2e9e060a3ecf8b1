import { type Labels, type Position, RuleError, type Square, sameSquare, squareName } from "@flotilla/engine";
import { Observable } from "../observable.ts";
import type { Challenge } from "./challenge.ts";
import type { PuzzleLog } from "./puzzle-log.ts";

export interface Puzzle {
  readonly title: string;
  readonly question: string;
  readonly position: Position;
  /** The earlier shots of the salvo, if the position is from one. */
  readonly picked: readonly Square[];
  readonly labels: Labels;
  readonly chances: readonly number[];
  readonly best: readonly Square[];
  readonly why: string;
}

/** One try at a puzzle. */
export class PuzzleModel extends Observable implements Challenge {
  #guess: Square | undefined;

  #standing = "";

  constructor(
    readonly puzzle: Puzzle,
    readonly log: PuzzleLog,
  ) {
    super();
  }

  get picked(): readonly Square[] {
    return this.puzzle.picked;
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
    const [guess, { question, why, labels }] = [this.#guess, this.puzzle];
    if (!guess) return [question];
    return [
      `${squareName(guess, labels)} is ${this.#isRight(guess) ? "right!" : "not the best."}`,
      why,
      this.#standing,
    ];
  }

  choose(square: Square): void {
    if (this.#guess) return;
    if ([...this.position.shots, ...this.picked].some((shot) => sameSquare(shot, square)))
      throw new RuleError(`${squareName(square, this.labels)} has been tried already.`);
    this.#guess = square;
    try {
      this.log.add(this.puzzle, this.#isRight(square));
      const { solved, tried } = this.log.tally;
      this.#standing = `You have solved ${solved} of ${tried}.`;
    } catch (error) {
      this.#standing = `This is NOT being saved. ${(error as Error).message}`;
    }
    this.changed();
  }

  #isRight(guess: Square): boolean {
    return this.puzzle.best.some((square) => sameSquare(square, guess));
  }
}
