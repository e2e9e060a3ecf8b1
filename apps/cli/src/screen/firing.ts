import {
  cellOf,
  isOnGrid,
  parseSquare,
  type Square,
  sameSquare,
  squareName,
  squareOf,
} from "@flotilla/engine";
import {
  type Aiming,
  fleetMarks,
  heatWords,
  hintWords,
  latestShots,
  namedHits,
  oddsWords,
  type SeatView,
  shipStatuses,
  targetMarks,
  unnamedSinkings,
} from "@flotilla/play";
import { style } from "../text/board.ts";
import { afloatLine, fitsTwo, gridPanel, type Highlight } from "./grid.ts";
import { type Frame, type Key, type Panel, type Size, stepFrom } from "./screen.ts";

function lastShots(view: SeatView, own: boolean): Highlight {
  return { squares: latestShots(view, own), brackets: "()", style: ["bold", "magenta"] };
}

/** One player's two boards, with a cursor that arrows and typed squares move. */
export class Firing {
  #cursor: Square = { row: 0, col: 0 };
  #typed = "";
  /** Which board to show where there is room for only one. */
  #showsOwn = false;

  constructor(readonly aiming: Aiming) {}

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
      { squares: picked, brackets: "  ", glyph: "+", style: ["bold", "green"] },
      { squares: end ? [] : [this.#cursor], brackets: "[]", style: ["bold", "inverse"] },
    ];
    const enemy = gridPanel(rules, labels, {
      title: end ? "Enemy fleet" : "Enemy waters",
      marks: targetMarks(view),
      chances: heat?.chances,
      highlights: [lastShots(view, true), ...aim],
      footer: afloatLine(shipStatuses(view, "enemy"), unnamedSinkings(view)),
    });
    const own = gridPanel(rules, labels, {
      title: "Your fleet",
      marks: fleetMarks(rules, layout, incoming),
      highlights: [lastShots(view, false)],
      footer: afloatLine(shipStatuses(view, "own")),
    });
    return fitsTwo(rules, size) ? [enemy, own] : [this.#showsOwn ? own : enemy];
  }

  /** What to do now, and what the hits have named or the hint said. */
  prompts(): string[] {
    const view = this.#view;
    const { hint, settings } = this.aiming;
    const hits = [...namedHits(view)].map(
      ([cell, name]) => `${this.#name(squareOf(view.rules, cell))} ${name}`,
    );
    return [
      ...(hits.length > 0 ? [`Hit so far: ${hits.join(", ")}.`] : []),
      this.#prompt(),
      ...(hint ? [hintWords(hint, settings.labels)] : []),
    ];
  }

  #prompt(): string {
    const { rules, shots, shotsDue } = this.#view;
    const { heat, picked, isReady } = this.aiming;
    const target = style("bold", this.#typed ? `${this.#typed}_` : this.#name(this.#cursor));
    const aim = heat
      ? `${target} (${oddsWords(heat.chances[cellOf(rules, this.#cursor)], heat.exact)})`
      : target;
    const isSpent = !this.#typed && shots.some((shot) => sameSquare(shot, this.#cursor));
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
      ["Arrows or B7", "aim"],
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

  /** Resolves, perhaps with something to say, once all that the key began is done. A refusal rejects. */
  async press(key: Key): Promise<string | undefined> {
    const { aiming } = this;
    const moved = stepFrom(this.#cursor, key);
    if (key === "enter" || key === " ") await this.#trigger(key);
    else if (key === "?") this.#aimAt((await aiming.askHint()).best);
    else if (key === "%") await aiming.toggleHeat();
    else if (key === "tab") this.#showsOwn = !this.#showsOwn;
    else if (moved) this.#aimAt(isOnGrid(this.#view.rules, moved) ? moved : this.#cursor);
    else if (key === "backspace" && !this.#typed) aiming.takeBack();
    else if (key === "backspace") this.#type(this.#typed.slice(0, -1));
    else if (/^[a-z]$/i.test(key)) this.#type(key.toUpperCase());
    else if (/^\d$/.test(key)) this.#type((this.#typed || this.#name(this.#cursor)[0]).slice(0, 3) + key);
    return key === "%" && aiming.heat ? `${heatWords(aiming.heat, aiming.settings.hints)}.` : undefined;
  }

  #aimAt(square: Square): void {
    this.#cursor = square;
    this.#typed = "";
    this.#showsOwn = false;
  }

  /** The cursor follows what has been typed, for as long as that is on the board. */
  #type(typed: string): void {
    try {
      const whole = typed.length === 1 ? typed + this.#name(this.#cursor).slice(1) : typed;
      this.#aimAt(parseSquare(whole, this.#view.rules, this.aiming.settings.labels));
    } catch {
      // It is refused with its reason if the player goes on to fire.
    }
    this.#typed = typed;
  }

  async #trigger(key: Key): Promise<void> {
    const { aiming } = this;
    // People type "B 7" as well as "B7".
    if (key === " " && this.#typed.length === 1) return;
    const typed = this.#typed;
    this.#typed = "";
    if (typed) parseSquare(typed, this.#view.rules, aiming.settings.labels);
    const takesBack = key === " " && aiming.picked.some((square) => sameSquare(square, this.#cursor));
    await (aiming.isReady && !takesBack ? aiming.fire() : aiming.choose(this.#cursor));
  }
}
