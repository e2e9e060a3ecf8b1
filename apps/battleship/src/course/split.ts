import { Prompter, print } from "@flotilla/command";
import { RuleError, type Square } from "@flotilla/engine";
import { printable } from "@flotilla/report/text";
import type { SquareMark } from "@flotilla/session";
import { SplitGame } from "./split-game.ts";

const FIELD_WIDTH = 4;
const NUMBERS: Readonly<Record<SquareMark, number>> = {
  unknown: 0,
  clear: 0,
  miss: 0,
  ship: 1,
  hit: -1,
  sunk: -1,
};

function printBoard(game: SplitGame): void {
  const fields = (marks: readonly SquareMark[]): string =>
    marks.map((mark) => String(NUMBERS[mark]).padStart(FIELD_WIDTH)).join("");
  const right = game.half(1);
  print("       P1      |       P2");
  for (const [row, left] of game.half(0).entries()) print(`${fields(left)}   |${fields(right[row])}`);
}

/** Reads squares as pairs of integers. As in the course's programs, a line break counts as a space. */
class SquareReader {
  #words: string[] = [];

  constructor(readonly prompter: Prompter) {}

  /** Asks for squares until `use` accepts them. */
  async until<T>(question: string, squares: number, use: (...given: Square[]) => T): Promise<T> {
    for (;;) {
      try {
        const given: Square[] = [];
        while (given.length < squares) {
          const row = await this.#integer(given.length === 0 ? question : "");
          given.push({ row, col: await this.#integer("") });
        }
        return use(...given);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        print(`${printable(error.message)} Try again.`);
      }
    }
  }

  async #integer(question: string): Promise<number> {
    while (this.#words.length === 0) this.#words = (await this.prompter.ask(question)).match(/\S+/g) ?? [];
    const word = this.#words.shift() as string;
    if (/^[+-]?\d+$/.test(word)) return Number(word);
    this.#words = [];
    throw new RuleError(`"${word.slice(0, 20)}" is not a whole number.`);
  }
}

export function runSplit(): Promise<void> {
  return Prompter.during(async (prompter) => {
    const game = new SplitGame();
    const reader = new SquareReader(prompter);
    const player = (): string => `Player ${game.turn + 1}`;
    print("Rows are 0 to 5. Player 1 owns columns 0 to 2, and player 2 columns 3 to 5.");
    printBoard(game);
    while (game.shipDue) {
      await reader.until(
        `${player()}, the ends of your ${game.shipDue}-ship (row1 col1 row2 col2): `,
        2,
        (a, b) => game.place(a, b),
      );
      printBoard(game);
    }
    while (!game.isOver) {
      print(
        (await reader.until(`${player()}, fire (row col): `, 1, (square) => game.fire(square)))
          ? "Hit!"
          : "Miss.",
      );
      printBoard(game);
    }
    print(`${player()} wins!`);
  });
}
