import {
  type Grid,
  isOnGrid,
  type Labels,
  parseSquare,
  type Square,
  sameSquare,
  squareName,
} from "@flotilla/engine";
import type { Highlight } from "./grid.ts";
import { type Key, stepFrom } from "./screen.ts";

/** The selected square on a board. The user moves it with the arrow keys or the mouse, or by typing. */
export class Cursor {
  square: Square = { row: 0, col: 0 };
  typed = "";

  constructor(
    readonly grid: Grid,
    readonly labels: Labels,
  ) {}

  get words(): string {
    return this.typed ? `${this.typed}_` : squareName(this.square, this.labels);
  }

  get highlight(): Highlight {
    return { squares: [this.square], brackets: "[]", style: ["bold", "inverse"] };
  }

  moveTo(square: Square): void {
    this.square = square;
    this.typed = "";
  }

  /** Moves the cursor, and returns whether it was there already. One click aims, and a second fires. */
  click(square: Square): boolean {
    const wasThere = sameSquare(square, this.square);
    this.moveTo(square);
    return wasThere;
  }

  press(key: Key): void {
    const moved = stepFrom(this.square, key);
    if (moved) this.moveTo(isOnGrid(this.grid, moved) ? moved : this.square);
    else if (key === "backspace") this.#type(this.typed.slice(0, -1));
    else if (/^[a-z]$/i.test(key)) this.#type(key.toUpperCase());
    else if (/^\d$/.test(key)) this.#type((this.typed || this.words[0]).slice(0, 3) + key);
  }

  /** Drops whatever has been typed. Returns false if there was nothing to drop. */
  cancelTyping(): boolean {
    const wasTyping = this.typed !== "";
    this.typed = "";
    return wasTyping;
  }

  /** The square to fire at. Throws if what was typed isn't a square. */
  take(): Square {
    const { typed } = this;
    this.typed = "";
    return typed ? parseSquare(typed, this.grid, this.labels) : this.square;
  }

  /** Stores the typed text, and moves the cursor if the text names a square on the board. */
  #type(typed: string): void {
    try {
      const whole = typed.length === 1 ? typed + squareName(this.square, this.labels).slice(1) : typed;
      this.square = parseSquare(whole, this.grid, this.labels);
    } catch {
      // `take` reports the error if the player goes on to fire.
    }
    this.typed = typed;
  }
}
