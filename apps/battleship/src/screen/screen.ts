import type { Square } from "@flotilla/engine";

/** A printable character, or one of the named keys. */
export type Key = "up" | "down" | "left" | "right" | "enter" | "escape" | "tab" | "backspace" | (string & {});

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Panel {
  readonly width: number;
  readonly lines: readonly string[];
  /** The square at a position in a clickable panel. In a list, `row` is the index of the entry. */
  squareAt?(column: number, line: number): Square | undefined;
}

/** What to draw, before it is laid out. */
export interface Frame {
  readonly title: string;
  readonly status?: string;
  /** The panels are drawn side by side. */
  readonly panels: readonly Panel[];
  readonly messages: readonly string[];
  readonly hasTextToCopy?: boolean;
  /** Each key, with what it does. */
  readonly keys: readonly (readonly [string, string])[];
}

/** The part of a frame that depends on the phase of the game, such as placing or firing. */
export type Body = Pick<Frame, "panels" | "messages" | "keys">;

/** The state and the key handling of one screen. It knows nothing of the terminal. */
export interface Screen {
  frame(size: Size): Frame;
  press(key: Key): void | Promise<void>;
  click?(square: Square, isRightButton: boolean): void | Promise<void>;
}

/** What a screen can ask of the program around it. */
export interface Stage {
  show(screen: Screen): void;
  /** Needed only after a change that no key press or click caused. */
  redraw(): void;
  quit(): void;
}

/** A list whose entries take clicks, scrolled so that the selected one is in view. */
export function listPanel(entries: readonly string[], selected: number, width: number, room: number): Panel {
  const first = Math.max(0, Math.min(selected - Math.floor(room / 2), entries.length - room));
  const lines = entries.slice(first, first + room);
  return { width, lines, squareAt: (_, line) => (lines[line] ? { row: first + line, col: 0 } : undefined) };
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** The square that an arrow key moves to, which may be off the board. Other keys give `undefined`. */
export function stepFrom({ row, col }: Square, key: Key): Square | undefined {
  return Object.hasOwn(STEPS, key) ? { row: row + STEPS[key][0], col: col + STEPS[key][1] } : undefined;
}
