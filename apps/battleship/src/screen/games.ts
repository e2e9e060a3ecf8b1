import type { Square } from "@flotilla/engine";
import { printable } from "@flotilla/report/text";
import type { GameLine } from "@flotilla/session";
import { style } from "../text/board.ts";
import { OTHER_ROWS } from "./compose.ts";
import { type Frame, type Key, listPanel, type Screen, type Size, stepFrom } from "./screen.ts";

const WIDTH = 78;

export type ListedGame = GameLine & { readonly number: number; readonly date: string; readonly file: string };

export class GamesScreen implements Screen {
  #selected = 0;

  constructor(
    readonly games: readonly ListedGame[],
    readonly leave: (chosen?: number) => void,
  ) {}

  frame({ columns, rows }: Size): Frame {
    const { number, rules, file, isOver } = this.games[this.#selected];
    const entries = this.games.map((game, index) => {
      const text = printable(
        `${`${game.number}`.padStart(3)}  ${game.date}  ${game.against.padEnd(22)} ${game.result}`,
      );
      return index === this.#selected ? style(["bold", "cyan"], `>${text}`) : ` ${text}`;
    });
    return {
      title: "My games",
      panels: [
        listPanel(entries, this.#selected, Math.min(WIDTH, columns), Math.max(1, rows - OTHER_ROWS - 3)),
      ],
      messages: [`Rules: ${rules}. To export it: battleship games --export ${number}`, printable(file)],
      keys: [
        ["Up/Down", "select"],
        ["Enter", isOver ? "review" : "resume"],
        ["Q", "quit"],
      ],
    };
  }

  press(key: Key): void {
    const { row } = stepFrom({ row: this.#selected, col: 0 }, key) ?? { row: this.#selected };
    if (row in this.games) this.#selected = row;
    if (key === "enter") this.leave(this.#selected);
    else if (key === "escape" || /^q$/i.test(key)) this.leave();
  }

  click({ row }: Square): void {
    if (row === this.#selected) this.leave(row);
    this.#selected = row;
  }
}
