import { type Position, parseVersioned } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import * as v from "valibot";
import { makePositionCode } from "../position-code.ts";
import type { TextStore } from "./daily.ts";

const PUZZLES_FORMAT = { format: "flotilla-puzzles", version: 1 };

/** For each puzzle answered, whether the answer was right. */
type Answers = Record<string, boolean>;

/** A puzzle is identified by its position alone. */
interface Puzzle {
  readonly position: Position;
}

function parseAnswers(text: string): Answers {
  return parseVersioned(text, PUZZLES_FORMAT, v.object({ answers: v.record(v.string(), v.boolean()) }))
    .answers;
}

const makeAnswers = (answers: Answers): string => `${JSON.stringify({ ...PUZZLES_FORMAT, answers })}\n`;

/** A short hash of the position, since a full position code takes hundreds of characters. */
function idOf({ position }: Puzzle): string {
  return new Random(makePositionCode({ ...position, labels: {} })).fraction().toString(36).slice(2);
}

export function mergePuzzleLogs(one: string, other: string): string {
  return makeAnswers({ ...parseAnswers(other), ...parseAnswers(one) });
}

/** The puzzles that the user has answered. Every call rereads the store, as another tab may add to it. */
export class PuzzleLog {
  constructor(readonly store: TextStore) {}

  get tally(): { solved: number; tried: number } {
    const verdicts = Object.values(this.#read());
    return { solved: verdicts.filter(Boolean).length, tried: verdicts.length };
  }

  unanswered<Each extends Puzzle>(puzzles: readonly Each[]): Each[] {
    const answers = this.#read();
    return puzzles.filter((puzzle) => !(idOf(puzzle) in answers));
  }

  add(puzzle: Puzzle, isRight: boolean): void {
    this.store.save(makeAnswers({ [idOf(puzzle)]: isRight, ...this.#read() }));
  }

  #read(): Answers {
    const text = this.store.load();
    return text === undefined ? {} : parseAnswers(text);
  }
}
