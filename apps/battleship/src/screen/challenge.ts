import { RuleError, type Square, TrackingGrid } from "@flotilla/engine";
import { type Challenge, knownShips, namedHitsWords, unnamedSinkings } from "@flotilla/session";
import { afloatLine, style } from "../text/board.ts";
import { Cursor } from "./cursor.ts";
import { GLYPH_LEGEND, gridPanel } from "./grid.ts";
import type { Frame, Key, Screen, Size, Stage } from "./screen.ts";

/** A puzzle, or the daily board. */
export class ChallengeScreen implements Screen {
  readonly #cursor: Cursor;
  #refusal = "";

  constructor(
    readonly challenge: Challenge,
    readonly next: (() => Challenge) | undefined,
    readonly stage: Stage,
  ) {
    this.#cursor = new Cursor(challenge.position.rules, challenge.labels);
  }

  frame(size: Size): Frame {
    const {
      title,
      position,
      labels,
      words,
      latest,
      picked = [],
      best = [],
      chances,
      isDone,
    } = this.challenge;
    const board = gridPanel(position.rules, labels, size, {
      title: "Enemy waters",
      marks: new TrackingGrid(position.rules, position.shots).marks,
      chances,
      takesClicks: true,
      highlights: [
        { squares: [...picked, ...latest], brackets: "()", style: ["bold", "magenta"] },
        isDone ? { squares: best, brackets: "><", style: ["bold", "green"] } : this.#cursor.highlight,
      ],
      footer: afloatLine(knownShips(position), unnamedSinkings(position)),
    });
    const open: Frame["keys"] = [
      ["Arrows, B7 or click", "aim"],
      ["Enter", "fire"],
    ];
    return {
      title,
      status: GLYPH_LEGEND,
      panels: [board],
      messages: [
        ...namedHitsWords(position, labels),
        ...words,
        isDone
          ? ""
          : this.#refusal
            ? style("red", this.#refusal)
            : `Fire at ${style("bold", this.#cursor.words)}`,
      ],
      keys: [...(isDone ? (this.next ? ([["Enter", "next"]] as const) : []) : open), ["Esc", "quit"]],
    };
  }

  press(key: Key): void {
    const { challenge, next, stage } = this;
    this.#refusal = "";
    if (key === "escape" && this.#cursor.cancelTyping()) return;
    if (key === "escape" || (challenge.isDone && /^q$/i.test(key))) stage.quit();
    else if (key !== "enter") this.#cursor.press(key);
    else if (!challenge.isDone) this.#fire();
    else if (next) stage.show(new ChallengeScreen(next(), next, stage));
  }

  click(square: Square, isRightButton: boolean): void {
    if (!isRightButton && this.#cursor.click(square) && !this.challenge.isDone) this.press("enter");
  }

  #fire(): void {
    try {
      this.challenge.choose(this.#cursor.take());
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#refusal = error.message;
    }
  }
}
