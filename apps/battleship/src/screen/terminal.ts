import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Interrupted, note } from "@flotilla/command";
import { printable } from "@flotilla/report/text";
import type { Notify } from "@flotilla/session";
import { type Composition, compose, fits } from "./compose.ts";
import type { Key, Screen, Size, Stage } from "./screen.ts";

const ENTER_FULL_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[2J";
const LEAVE_FULL_SCREEN = "\x1b[?1049l\x1b[?25h";
const MOUSE = { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" };
/** Readline splits a mouse report: this prefix arrives first, and then the other characters one by one. */
const MOUSE_REPORT_START = "\x1b[<";
const MOUSE_PRESS = /^([02]);(\d+);(\d+)M$/;
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
/**
 * An arrow key's code also begins with Esc. So Esc counts as a key only if nothing follows within this time.
 */
const ESCAPE_MS = 30;
const NAMED_KEYS = /^(up|down|left|right|escape|tab|backspace|enter)$/;
const KEY_ALIASES: Readonly<Record<string, Key>> = { return: "enter", delete: "backspace" };

function keysOf({ name = "", sequence = "", ctrl, meta }: Keypress): Key[] {
  if (ctrl) return name === "c" ? ["interrupt"] : [];
  const named = KEY_ALIASES[name] ?? name;
  if (NAMED_KEYS.test(named)) return [named];
  // Fast typing can make Esc and the next key look like one.
  if (meta && sequence.length === 2) return ["escape", sequence[1]];
  return /^\P{C}$/u.test(sequence) ? [sequence] : [];
}

/**
 * Switches the terminal to its alternate screen and raw input. Returns a function that switches back, which
 * also runs on exit.
 */
function takeTerminal(
  onKey: (key: Key) => void,
  onClick: (column: number, row: number, isRightButton: boolean) => void,
): () => void {
  const { stdin, stdout } = process;
  let report: string | undefined;
  const hear = (_: unknown, press: Keypress): void => {
    if (press.sequence === MOUSE_REPORT_START) report = "";
    else if (report === undefined) keysOf(press).forEach(onKey);
    else if (/^[\d;]$/.test(press.sequence ?? "")) report += press.sequence;
    else {
      const [, button, column, row] = MOUSE_PRESS.exec(report + press.sequence) ?? [];
      report = undefined;
      if (button) onClick(Number(column) - 1, Number(row) - 1, button !== "0");
    }
  };
  const exit = (signal: keyof typeof EXIT_CODES): void => process.exit(EXIT_CODES[signal]);
  const restore = (): void => {
    process.off("exit", restore).off("uncaughtException", restore);
    for (const signal of Object.keys(EXIT_CODES)) process.off(signal, exit);
    stdin.off("keypress", hear).setRawMode(false).pause();
    stdout.write(MOUSE.off + LEAVE_FULL_SCREEN);
  };
  process.on("exit", restore).prependListener("uncaughtException", restore);
  for (const signal of Object.keys(EXIT_CODES)) process.on(signal, exit);
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stdin.setRawMode(true).on("keypress", hear).resume();
  stdout.write(ENTER_FULL_SCREEN);
  return restore;
}

const windowSize = (): Size => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

/**
 * Shows screens until one quits. The first is opened before the switch to full screen, so that an error in
 * opening it is printed normally. Notices appear on the screen, and again on stderr afterwards.
 */
export async function runScreens(
  open: (stage: Stage, notify: Notify) => Screen | Promise<Screen>,
): Promise<void> {
  const notices: string[] = [];
  let notice = "";
  let redraw = (): void => {};
  let finish!: { resolve(): void; reject(error: unknown): void };
  const finished = new Promise<void>((resolve, reject) => {
    finish = { resolve, reject };
  });
  let screen: Screen;
  const stage: Stage = {
    show(next) {
      screen = next;
    },
    redraw: () => redraw(),
    quit: () => finish.resolve(),
  };
  screen = await open(stage, (message, { quietly } = {}) => {
    notices.push(message);
    if (!quietly) notice = printable(message.split("\n")[0]);
    redraw();
  });

  let shown: readonly string[] = [];
  let fitsWindow = true;
  let squareAt: Composition["squareAt"];
  const draw = (): void => {
    const size = windowSize();
    const frame = screen.frame(size);
    const { lines, ...composition } = compose(frame, size, notice);
    // Mouse reporting stops the user from selecting text, so it is off when there is text to copy.
    const mouse = frame.hasTextToCopy ? MOUSE.off : MOUSE.on;
    squareAt = composition.squareAt;
    const changed = Array.from({ length: size.rows }, (_, row) =>
      lines[row] === shown[row] && shown.length > 0 ? "" : `\x1b[${row + 1}H\x1b[2K${lines[row] ?? ""}`,
    );
    process.stdout.write(mouse + changed.join(""));
    [shown, fitsWindow] = [lines, fits(frame, size)];
  };
  let pending: NodeJS.Immediate | undefined;
  // One move changes the game's state several times, and only the last state needs drawing.
  redraw = () => {
    clearImmediate(pending);
    pending = setImmediate(draw);
  };
  const onResize = (): void => {
    shown = [];
    redraw();
  };

  let inputs = Promise.resolve();
  /** Queues an input, to be handled once the computer has answered the previous one. */
  const take = (handle: () => void | Promise<void>): void => {
    // Ignore input while the window is too small to show the board.
    if (!fitsWindow) return;
    inputs = inputs
      .then(async () => {
        notice = "";
        await handle();
        redraw();
        await nextTurn();
      })
      .catch(finish.reject);
  };
  const restore = takeTerminal(
    (key) => (key === "interrupt" ? finish.reject(new Interrupted()) : take(() => screen.press(key))),
    (column, row, isRightButton) =>
      take(() => {
        const square = squareAt?.(column, row);
        return square && screen.click?.(square, isRightButton);
      }),
  );
  process.stdout.on("resize", onResize);
  try {
    draw();
    await finished;
  } finally {
    clearImmediate(pending);
    redraw = () => {};
    process.stdout.off("resize", onResize);
    restore();
    for (const message of notices) note(message);
  }
}
