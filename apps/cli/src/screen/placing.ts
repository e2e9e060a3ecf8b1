import {
  type ColumnBase,
  hullsOf,
  type Layout,
  type Placement,
  type Rules,
  shipName,
  slotsOf,
  squaresOf,
} from "@flotilla/engine";
import { Draft, fleetMarks } from "@flotilla/play";
import type { Random } from "@flotilla/random";
import { style } from "../text/board.ts";
import { fitsTwo, gridPanel, type Highlight } from "./grid.ts";
import { type Frame, type Key, type Panel, type Size, stepFrom } from "./screen.ts";

/** Placing a fleet, with a preview of the next ship that follows the arrow keys. */
export class Placing {
  #draft: Draft;
  #preview: Placement = { row: 0, col: 0, direction: "across" };

  constructor(
    readonly rules: Rules,
    readonly base: ColumnBase,
    readonly random: Random,
  ) {
    this.#draft = new Draft(rules);
    this.#findRoom();
  }

  frame(size: Size): Pick<Frame, "panels" | "messages" | "keys"> {
    const { rules } = this;
    const { next, placed } = this.#draft;
    const problem = next && this.#draft.problemWith(this.#preview);
    const squares = next
      ? squaresOf(this.#preview, next.length).filter(({ row, col }) => row < rules.rows && col < rules.cols)
      : [];
    const preview: Highlight = {
      squares,
      brackets: "[]",
      glyph: problem ? "!" : "■",
      style: problem ? "red" : "green",
    };
    const board = gridPanel(rules, this.base, {
      title: "Your fleet",
      marks: fleetMarks(rules, placed, []),
      highlights: [preview],
    });
    return {
      panels: fitsTwo(rules, size) ? [board, this.#shipList(board)] : [board],
      messages: [
        problem
          ? style("red", problem)
          : next
            ? `Place your ${next.name}, ${next.length} long.`
            : "Your fleet is ready.",
      ],
      keys: next
        ? [
            ["Arrows", "move"],
            ["R", "rotate"],
            ["Enter", "place"],
            ["A", "rest at random"],
            ["U", "undo"],
            ["Esc", "quit"],
          ]
        : [
            ["Enter", "start"],
            ["A", "shuffle"],
            ["U", "undo"],
            ["Esc", "quit"],
          ],
    };
  }

  /** Returns the layout once the player accepts it. */
  press(key: Key): Layout | undefined {
    const draft = this.#draft;
    const moved = stepFrom(this.#preview, key);
    const letter = key.toLowerCase();
    if (moved) this.#preview = draft.fitted({ ...this.#preview, ...moved });
    else if (letter === "r") this.#preview = draft.rotated(this.#preview);
    else if (letter === "a") this.#draft = draft.finish(this.random);
    else if (letter === "u" || key === "backspace") {
      this.#draft = draft.undone ?? draft;
      this.#preview = draft.placed[this.#draft.placed.length] ?? this.#preview;
    } else if (key === "enter" || key === " ") {
      if (!draft.next) return draft.placed;
      if (draft.problemWith(this.#preview)) return undefined;
      this.#draft = draft.place(this.#preview);
      this.#findRoom();
    }
    return undefined;
  }

  /** Moves the preview to the nearest place where the next ship fits, so that it never starts out refused. */
  #findRoom(): void {
    const draft = this.#draft;
    const { row, col, direction } = this.#preview;
    const cost = (to: Placement): number =>
      Math.abs(to.row - row) + 2 * Math.abs(to.col - col) + 100 * Number(to.direction !== direction);
    const [nearest] = slotsOf(this.rules, hullsOf(this.rules)[draft.next ? draft.placed.length : 0])
      .map(({ placement }) => placement)
      .filter((slot) => !draft.problemWith(slot))
      .sort((a, b) => cost(a) - cost(b));
    this.#preview = draft.fitted(nearest ?? this.#preview);
  }

  #shipList({ width, lines }: Panel): Panel {
    const placed = this.#draft.placed.length;
    const ships = this.rules.fleet.map((length, ship) => {
      const line = `${ship < placed ? "✓" : ship === placed ? ">" : " "} ${shipName(this.rules, ship).padEnd(11)}${"■".repeat(length)}`;
      return ship === placed ? style("bold", line) : line;
    });
    const room = lines.length - 2;
    const first = Math.max(0, Math.min(placed - 1, ships.length - room));
    return { width, lines: [style("bold", "Ships"), "", ...ships.slice(first, first + room)] };
  }
}
