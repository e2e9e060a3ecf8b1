import { type GradedShot, gradeShots, type Skill, skillOf } from "@flotilla/ai";
import { printable } from "@flotilla/command";
import { type ColumnBase, type GameRecord, otherSide, type Side, squareName } from "@flotilla/engine";
import { chanceWords, marksAfter, shotWords, skillWords } from "@flotilla/play";
import { style } from "../text/board.ts";
import { fitsTwo, gridPanel } from "./grid.ts";
import type { Frame, Key, Screen, Size } from "./screen.ts";

const MISTAKES_WIDTH = 40;

/** Steps through one player's shots, each beside the best that there was. */
export class ReviewScreen implements Screen {
  readonly #graded: readonly GradedShot[];
  #shots: readonly GradedShot[] = [];
  #skill!: Skill;
  #step = 0;

  /** The game must have at least one shot. */
  constructor(
    readonly record: GameRecord,
    readonly base: ColumnBase,
    side: Side,
    readonly leave: () => void,
  ) {
    this.#graded = gradeShots(record);
    this.#follow(side);
  }

  frame(size: Size): Frame {
    const { record, base } = this;
    const shot = this.#shots[this.#step];
    const board = gridPanel(record.rules, base, {
      title: `Shot ${shot.number} of ${this.#shots.length}`,
      marks: marksAfter(record, this.#graded, shot),
      highlights: [
        { squares: [shot.best], brackets: "><", style: ["bold", "green"] },
        { squares: [shot], brackets: "[]", style: ["bold", "inverse"] },
      ],
      footer: "[ ] the shot   > < the best",
    });
    const mistakes = this.#skill.mistakes.map(
      (each) => `#${each.number} ${squareName(each, base)}: ${chanceWords(each, base)}`,
    );
    const list = {
      width: Math.min(MISTAKES_WIDTH, size.columns - board.width - 6),
      lines: [
        style("bold", "Worst mistakes"),
        "",
        ...(mistakes.length > 0 ? mistakes : ["None to speak of."]),
      ],
    };
    return {
      title: `Review: ${printable(record.seats[shot.side].name)}`,
      panels: fitsTwo(record.rules, size) ? [board, list] : [board],
      messages: [
        `${shotWords(record.rules, shot, base)} (${chanceWords(shot, base)}).`,
        skillWords(this.#skill),
      ],
      keys: [
        ["Arrows", "step"],
        ["M", "next mistake"],
        ["Tab", "other player"],
        ["Q", "close"],
      ],
    };
  }

  press(key: Key): void {
    const steps: Record<string, number> = { left: -1, right: 1, enter: 1, " ": 1, up: -10, down: 10 };
    const { side, number } = this.#shots[this.#step];
    if (key === "escape" || /^q$/i.test(key)) this.leave();
    else if (key === "tab") this.#follow(otherSide(side));
    else if (/^m$/i.test(key)) {
      const { mistakes } = this.#skill;
      const next = mistakes[(mistakes.findIndex((shot) => shot.number === number) + 1) % mistakes.length];
      this.#step = (next?.number ?? number) - 1;
    } else this.#step = Math.max(0, Math.min(this.#shots.length - 1, this.#step + (steps[key] ?? 0)));
  }

  #follow(wanted: Side): void {
    const side = this.#graded.some((shot) => shot.side === wanted) ? wanted : otherSide(wanted);
    this.#shots = this.#graded.filter((shot) => shot.side === side);
    this.#skill = skillOf(this.#graded, side);
    this.#step = Math.min(this.#step, this.#shots.length - 1);
  }
}
