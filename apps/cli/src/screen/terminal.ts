import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Interrupted, note, printable } from "@flotilla/command";
import type { Notify } from "@flotilla/play";
import { compose, fits } from "./compose.ts";
import type { Key, Screen, Size, Stage } from "./screen.ts";

const ENTER_FULL_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[2J";
const LEAVE_FULL_SCREEN = "\x1b[?1049l\x1b[?25h";
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
/** Esc also begins an arrow key's code, so it is known for itself only when nothing follows in this time. */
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

/** Switches to the terminal's other screen and to single keys. Returns a function that switches back, as any exit does. */
function takeTerminal(onKey: (key: Key) => void): () => void {
  const { stdin, stdout } = process;
  const hear = (_: unknown, press: Keypress): void => keysOf(press).forEach(onKey);
  const exit = (signal: keyof typeof EXIT_CODES): void => process.exit(EXIT_CODES[signal]);
  const restore = (): void => {
    process.off("exit", restore).off("uncaughtException", restore);
    for (const signal of Object.keys(EXIT_CODES)) process.off(signal, exit);
    stdin.off("keypress", hear).setRawMode(false).pause();
    stdout.write(LEAVE_FULL_SCREEN);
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
 * Shows screens until one quits. The first is opened before the terminal is taken, so that an error
 * in opening it reads like any other. Notices appear on the screen, and again on stderr afterwards.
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
  let isLegible = true;
  const draw = (): void => {
    const size = windowSize();
    const frame = screen.frame(size);
    const lines = compose(frame, size, notice);
    const changed = Array.from({ length: size.rows }, (_, row) =>
      lines[row] === shown[row] && shown.length > 0 ? "" : `\x1b[${row + 1}H\x1b[2K${lines[row] ?? ""}`,
    );
    process.stdout.write(changed.join(""));
    [shown, isLegible] = [lines, fits(frame, size)];
  };
  let pending: NodeJS.Immediate | undefined;
  // A move changes the game several times over, and only the last needs drawing.
  redraw = () => {
    clearImmediate(pending);
    pending = setImmediate(draw);
  };
  const onResize = (): void => {
    shown = [];
    redraw();
  };

  let keys = Promise.resolve();
  const restore = takeTerminal((key) => {
    if (key === "interrupt") finish.reject(new Interrupted());
    // Nobody should fire at a board that they can't see.
    if (!isLegible) return;
    // Keys are taken one at a time, each after the computer has answered the one before.
    keys = keys
      .then(async () => {
        notice = "";
        await screen.press(key);
        redraw();
        await nextTurn();
      })
      .catch(finish.reject);
  });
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
