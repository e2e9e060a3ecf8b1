import { cellOf, type Labels, type Square, sameSquare, squareName } from "@flotilla/engine";
import {
  type AimModel,
  fleetMarks,
  HINT_WARNING,
  heatWords,
  hintWords,
  latestShots,
  namedHitsWords,
  oddsWords,
  type SeatView,
  shipStatuses,
  shotRuns,
  targetMarks,
  unnamedSinkings,
} from "@flotilla/session";
import { afloatLine, MARK_STYLES, style } from "../text/board.ts";
import { Cursor } from "./cursor.ts";
import { fitsMoves, fitsTwo, gridPanel, type Highlight, MOVES_WIDTH } from "./grid.ts";
import type { Frame, Key, Panel, Size } from "./screen.ts";

function lastShots(view: SeatView, own: boolean): Highlight {
  return { squares: latestShots(view, own), brackets: "()", style: ["bold", "magenta"] };
}

/** Lists as many of the latest shots as fit in `height` lines. */
function moveList(view: SeatView, labels: Labels, height: number): Panel {
  const lines = shotRuns(view).flatMap(({ own, shots }) =>
    shots.map((shot) => {
      const text = `${own ? "You " : "They"} ${squareName(shot, labels).padEnd(3)} ${shot.outcome}`;
      return shot.outcome === "miss" ? text : style(MARK_STYLES[shot.outcome], text);
    }),
  );
  const numbered = lines.map((line, index) => `${`${index + 1}`.padStart(3)} ${line}`);
  return { width: MOVES_WIDTH, lines: [style("bold", "Moves"), ...numbered.slice(1 - height)] };
}

/** One player's two boards, with a cursor. */
export class Firing {
  readonly #cursor: Cursor;
  /** Whether to show the player's own board, when the window has room for only one. */
  #showsOwn = false;

  constructor(readonly aiming: AimModel) {
    this.#cursor = new Cursor(aiming.seat.view.rules, aiming.settings.labels);
  }

  get #view(): SeatView {
    return this.aiming.seat.view;
  }

  #name(square: Square): string {
    return squareName(square, this.aiming.settings.labels);
  }

  panels(size: Size): Panel[] {
    const view = this.#view;
    const { rules, layout = [], incoming, end } = view;
    const {
      picked,
      heat,
      settings: { labels },
    } = this.aiming;
    const aim: Highlight[] = [
      { squares: [...picked, ...this.aiming.sent], brackets: "  ", glyph: "+", style: ["bold", "green"] },
      ...(end ? [] : [this.#cursor.highlight]),
    ];
    const enemy = gridPanel(rules, labels, size, {
      takesClicks: true,
      title: end ? "Enemy fleet" : "Enemy waters",
      marks: targetMarks(view),
      chances: heat?.chances,
      highlights: [lastShots(view, true), ...aim],
      footer: afloatLine(shipStatuses(view, "enemy"), unnamedSinkings(view)),
    });
    const own = gridPanel(rules, labels, size, {
      title: "Your fleet",
      marks: fleetMarks(rules, layout, incoming),
      highlights: [lastShots(view, false)],
      footer: afloatLine(shipStatuses(view, "own")),
    });
    if (fitsMoves(rules, size)) return [enemy, own, moveList(view, labels, own.lines.length)];
    return fitsTwo(rules, size) ? [enemy, own] : [this.#showsOwn ? own : enemy];
  }

  /** The message lines: which ships the hits have identified, what to do now, and any hint. */
  prompts(): string[] {
    const { hint, settings } = this.aiming;
    const warnsOfHints = this.#view.shots.length === 0 && settings.hints && settings.isCounted?.();
    return [
      ...(warnsOfHints ? [HINT_WARNING] : []),
      ...namedHitsWords(this.#view, settings.labels),
      this.#prompt(),
      ...(hint ? [hintWords(this.#view.rules, hint, settings.labels)] : []),
    ];
  }

  #prompt(): string {
    const { rules, shots, shotsDue } = this.#view;
    const { heat, picked, isReady } = this.aiming;
    const { square: aimed, typed, words } = this.#cursor;
    const target = style("bold", words);
    const aim = heat ? `${target} (${oddsWords(heat.chances[cellOf(rules, aimed)], heat.exact)})` : target;
    const isSpent = !typed && shots.some((shot) => sameSquare(shot, aimed));
    if (rules.turn !== "salvo")
      return isSpent ? "Your turn. Aim with the arrows, or type a square." : `Fire at ${aim}`;
    const picks = picked.map((square) => this.#name(square)).join(" ");
    return isReady
      ? `Salvo ready: ${picks}. ${style("bold", "Enter fires it.")}`
      : `Pick ${picked.length + 1} of ${shotsDue}: ${aim}   ${picks}`;
  }

  keys(size: Size): Frame["keys"] {
    const { rules } = this.#view;
    return [
      ["Arrows, B7 or click", "aim"],
      ["Enter", rules.turn === "salvo" ? "pick, fire" : "fire"],
      ...(this.aiming.settings.hints
        ? ([
            ["?", "hint"],
            ["%", "heat map"],
          ] as const)
        : []),
      ...(fitsTwo(rules, size) ? [] : ([["Tab", "other board"]] as const)),
      ["Esc", "menu"],
    ];
  }

  /**
   * Handles a key. Resolves with an optional message once the action is done, or rejects if it is refused.
   */
  async press(key: Key): Promise<string | undefined> {
    const { aiming } = this;
    this.#showsOwn = key === "tab" && !this.#showsOwn;
    if (key === "enter" || key === " ") await this.#trigger(key);
    else if (key === "?") this.#cursor.moveTo((await aiming.askHint()).best);
    else if (key === "%") await aiming.toggleHeat();
    else if (key === "backspace" && !this.#cursor.typed) aiming.takeBack();
    else this.#cursor.press(key);
    return key === "%" && aiming.heat ? `${heatWords(aiming.heat, aiming.settings.hints)}.` : undefined;
  }

  cancelTyping(): boolean {
    return this.#cursor.cancelTyping();
  }

  /** In a salvo one click picks a square, since a pick can be undone. Firing takes a second click. */
  async click(square: Square): Promise<void> {
    const isAgain = this.#cursor.click(square);
    if (isAgain || this.#view.rules.turn === "salvo")
      await (isAgain ? this.#trigger("enter") : this.aiming.choose(square));
  }

  async #trigger(key: Key): Promise<void> {
    const { aiming } = this;
    // People type "B 7" as well as "B7".
    if (key === " " && this.#cursor.typed.length === 1) return;
    const square = this.#cursor.take();
    const takesBack = key === " " && aiming.picked.some((other) => sameSquare(other, square));
    aiming.checkConnected();
    await (aiming.isReady && !takesBack ? aiming.fire() : aiming.choose(square));
  }
}
