import { type Labels, squareName } from "@flotilla/engine";
import { printable } from "@flotilla/report/text";
import {
  chanceWords,
  mistakeWords,
  REVIEW_ASSUMES,
  type ReviewModel,
  shotWords,
  skillWords,
} from "@flotilla/session";
import { style } from "../text/board.ts";
import { fitsTwo, gridPanel, PANEL_GAP } from "./grid.ts";
import type { Frame, Key, Screen, Size } from "./screen.ts";

const MISTAKES_WIDTH = 48;
const STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, enter: 1, " ": 1, up: -10, down: 10 };

/** Steps through one player's shots, showing each with the best shot that was available. */
export class ReviewScreen implements Screen {
  constructor(
    readonly reviewing: ReviewModel,
    readonly labels: Labels,
    readonly leave: () => void,
  ) {}

  frame(size: Size): Frame {
    const { labels } = this;
    const { record, side, shot, shots, skill, marks } = this.reviewing;
    const board = gridPanel(record.rules, labels, size, {
      chances: this.reviewing.heat?.chances,
      title: `Shot ${shot?.number ?? 0} of ${shots.length}`,
      marks,
      highlights: shot && [
        { squares: [shot.best], brackets: "><", style: ["bold", "green"] },
        { squares: [shot], brackets: "[]", style: ["bold", "inverse"] },
      ],
    });
    const mistakes = skill.mistakes.flatMap((each) => [
      `#${each.number} ${squareName(each, labels)}`,
      `  ${chanceWords(each, labels)}`,
    ]);
    const list = {
      width: Math.min(MISTAKES_WIDTH, size.columns - board.width - PANEL_GAP),
      lines: [
        style("bold", "Worst mistakes"),
        "",
        ...(mistakes.length > 0 ? mistakes : ["None to speak of."]),
      ],
    };
    return {
      title: `Review: ${printable(record.seats[side].name)}`,
      panels: fitsTwo(record.rules, size) ? [board, list] : [board],
      // A small window shows only the last lines, so those about the shot come last.
      messages: shot
        ? [
            skillWords(skill),
            `[ ] is the shot, and > < the likeliest square. ${REVIEW_ASSUMES}`,
            `${shotWords(record.rules, shot, labels)} (${chanceWords(shot, labels)}).`,
            ...(shot.mistake ? [mistakeWords(record.rules, shot, labels)] : []),
          ]
        : ["No shot was fired."],
      keys: [
        ["Arrows", "step"],
        ["M", "next mistake"],
        ["%", "heat map"],
        ["Tab", "other player"],
        ["Q", "close"],
      ],
    };
  }

  press(key: Key): void {
    if (key === "escape" || /^q$/i.test(key)) this.leave();
    else if (key === "%") this.reviewing.toggleHeat();
    else if (key === "tab") this.reviewing.switchPlayer();
    else if (/^m$/i.test(key)) this.reviewing.nextMistake();
    else this.reviewing.step(STEPS[key] ?? 0);
  }
}
