import { advise, shipChances } from "@flotilla/ai";
import { percent } from "@flotilla/command";
import {
  type ColumnBase,
  cellOf,
  isOnGrid,
  parseSquare,
  RuleError,
  type Square,
  sameSquare,
  squareName,
} from "@flotilla/engine";
import {
  fleetMarks,
  hintWords,
  latestShots,
  type SeatView,
  shipStatuses,
  shooterView,
  targetMarks,
  togglePick,
} from "@flotilla/play";
import { style } from "../text/board.ts";
import { afloatLine, fitsTwo, gridPanel, type Highlight } from "./grid.ts";
import { type Frame, type Key, type Panel, type Size, stepFrom } from "./screen.ts";

function lastShots(view: SeatView, own: boolean): Highlight {
  return {
    squares: latestShots(view, own),
    brackets: "()",
    style: ["bold", "magenta"],
  };
}

/** One player's two boards, and their aim: the cursor, a square being typed, and the picks of a salvo. */
export class Firing {
  #cursor: Square = { row: 0, col: 0 };
  #typed = "";
  #picked: readonly Square[] = [];
  #showsHeat = false;
  /** Which board to show where there is room for only one. */
  #showsOwn = false;
  #heat: { readonly shots: number; readonly chances: readonly number[] } | undefined;

  constructor(
    readonly base: ColumnBase,
    readonly allowsHints: boolean,
  ) {}

  panels(view: SeatView, size: Size): Panel[] {
    const { rules, layout = [], incoming, end } = view;
    const aim: Highlight[] = [
      { squares: this.#picked, brackets: "  ", glyph: "+", style: ["bold", "green"] },
      { squares: end ? [] : [this.#cursor], brackets: "[]", style: ["bold", "inverse"] },
    ];
    const enemy = gridPanel(rules, this.base, {
      title: end ? "Enemy fleet" : "Enemy waters",
      marks: targetMarks(view),
      chances: this.#chances(view),
      highlights: [lastShots(view, true), ...aim],
      footer: afloatLine(shipStatuses(view, "enemy")),
    });
    const own = gridPanel(rules, this.base, {
      title: "Your fleet",
      marks: fleetMarks(rules, layout, incoming),
      highlights: [lastShots(view, false)],
      footer: afloatLine(shipStatuses(view, "own")),
    });
    return fitsTwo(rules, size) ? [enemy, own] : [this.#showsOwn ? own : enemy];
  }

  prompt(view: SeatView): string {
    const chance = this.#chances(view)?.[cellOf(view.rules, this.#cursor)];
    const target = style("bold", this.#typed ? `${this.#typed}_` : squareName(this.#cursor, this.base));
    const aim = `${target}${chance === undefined ? "" : ` (${percent(chance, 0)})`}`;
    const isSpent = !this.#typed && view.shots.some((shot) => sameSquare(shot, this.#cursor));
    if (view.rules.turn !== "salvo")
      return isSpent ? "Your turn. Aim with the arrows, or type a square." : `Fire at ${aim}`;
    const picks = this.#picked.map((square) => squareName(square, this.base)).join(" ");
    if (this.#picked.length === view.shotsDue)
      return `Salvo ready: ${picks}. ${style("bold", "Enter fires it.")}`;
    return `Pick ${this.#picked.length + 1} of ${view.shotsDue}: ${aim}   ${picks}`;
  }

  keys(view: SeatView, size: Size): Frame["keys"] {
    return [
      ["Arrows or B7", "aim"],
      ["Enter", view.rules.turn === "salvo" ? "pick, fire" : "fire"],
      ...(this.allowsHints
        ? ([
            ["?", "hint"],
            ["%", "heat map"],
          ] as const)
        : []),
      ...(fitsTwo(view.rules, size) ? [] : ([["Tab", "other board"]] as const)),
      ["Esc", "menu"],
    ];
  }

  /** Returns the squares of a finished move, or something to say. A refused shot is thrown. */
  press(key: Key, view: SeatView): readonly Square[] | string | undefined {
    const moved = stepFrom(this.#cursor, key);
    if (key === "enter" || key === " ") return this.#trigger(key, view);
    if (key === "?" || key === "%") return this.#help(key, view);
    if (key === "tab") this.#showsOwn = !this.#showsOwn;
    else if (moved) this.#aimAt(isOnGrid(view.rules, moved) ? moved : this.#cursor);
    else if (key === "backspace" && !this.#typed) this.#picked = this.#picked.slice(0, -1);
    else if (key === "backspace") this.#type(this.#typed.slice(0, -1), view);
    else if (/^[a-z]$/i.test(key)) this.#type(key.toUpperCase(), view);
    else if (/^\d$/.test(key))
      this.#type((this.#typed || squareName(this.#cursor)[0]).slice(0, 3) + key, view);
    return undefined;
  }

  #aimAt(square: Square): void {
    this.#cursor = square;
    this.#typed = "";
    this.#showsOwn = false;
  }

  /** The cursor follows what has been typed, for as long as that is on the board. */
  #type(typed: string, { rules }: SeatView): void {
    try {
      this.#aimAt(
        parseSquare(typed.length === 1 ? typed + (this.#cursor.col + this.base) : typed, rules, this.base),
      );
    } catch {
      // It is refused with its reason if the player goes on to fire.
    }
    this.#typed = typed;
  }

  #trigger(key: Key, view: SeatView): readonly Square[] | undefined {
    // People type "B 7" as well as "B7".
    if (key === " " && this.#typed.length === 1) return undefined;
    if (view.shotsDue === 0) throw new RuleError(`Wait for ${view.opponent}.`);
    const typed = this.#typed;
    this.#typed = "";
    if (typed) parseSquare(typed, view.rules, this.base);

    const takesBack = key === " " && this.#picked.some((square) => sameSquare(square, this.#cursor));
    if (this.#picked.length < view.shotsDue || takesBack) {
      this.#picked = togglePick(view, this.#picked, this.#cursor, this.base);
      if (view.rules.turn === "salvo") return undefined;
    }
    const move = this.#picked;
    this.#picked = [];
    return move;
  }

  #help(key: Key, view: SeatView): string | undefined {
    if (!this.allowsHints) throw new RuleError("There are no hints over a network.");
    if (key === "%") {
      this.#showsHeat = !this.#showsHeat;
      return this.#showsHeat
        ? "The numbers are each square's approximate chance of a ship, in percent."
        : undefined;
    }
    if (this.#picked.length >= view.shotsDue) return undefined;
    const advice = advise(shooterView(view, this.#picked));
    this.#aimAt(advice.best);
    return hintWords(advice, this.base);
  }

  #chances(view: SeatView): readonly number[] | undefined {
    if (!this.#showsHeat || view.end) return undefined;
    if (this.#heat?.shots !== view.shots.length)
      this.#heat = { shots: view.shots.length, chances: shipChances(shooterView(view)).chances };
    return this.#heat.chances;
  }
}
