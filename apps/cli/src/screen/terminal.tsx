import { setImmediate as nextTurn } from "node:timers/promises";
import { Interrupted, note, printable } from "@flotilla/command";
import { render } from "ink";
import type { ReactElement } from "react";
import type { Notify } from "../game/sitting.ts";
import { FrameView } from "./frame-view.tsx";
import type { Key, Screen, Stage } from "./screen.ts";

const ENTER_FULL_SCREEN = "\x1b[?1049h\x1b[H";
const LEAVE_FULL_SCREEN = "\x1b[?1049l\x1b[?25h";
const CLEAR = "\x1b[2J\x1b[H";
/** Ink's default of 30 would hold a key press back for up to 33 ms. */
const FRAMES_A_SECOND = 120;
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Switches to the terminal's other screen, and returns a function that switches back. So does any exit. */
function takeTerminal(): () => void {
  const restore = (): void => {
    process.off("exit", restore).off("uncaughtException", restore);
    for (const signal of Object.keys(EXIT_CODES)) process.off(signal, exit);
    process.stdout.write(LEAVE_FULL_SCREEN);
  };
  const exit = (signal: keyof typeof EXIT_CODES): void => process.exit(EXIT_CODES[signal]);
  process.on("exit", restore).prependListener("uncaughtException", restore);
  for (const signal of Object.keys(EXIT_CODES)) process.on(signal, exit);
  process.stdout.write(ENTER_FULL_SCREEN);
  return restore;
}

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

  let keys = Promise.resolve();
  const onKey = (key: Key): void => {
    if (key === "interrupt") finish.reject(new Interrupted());
    // Keys are taken one at a time, each after the computer has answered the one before.
    keys = keys
      .then(async () => {
        notice = "";
        await screen.press(key);
        await nextTurn();
        redraw();
      })
      .catch(finish.reject);
  };
  const view = (): ReactElement => {
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    return <FrameView frame={screen.frame(size)} size={size} notice={notice} onKey={onKey} />;
  };

  const restore = takeTerminal();
  const ink = render(view(), { exitOnCtrlC: false, patchConsole: false, maxFps: FRAMES_A_SECOND });
  let pending: NodeJS.Immediate | undefined;
  // A move changes the game several times over, and only the last needs drawing.
  redraw = () => {
    clearImmediate(pending);
    pending = setImmediate(() => ink.rerender(view()));
  };
  const onResize = (): void => {
    ink.clear();
    process.stdout.write(CLEAR);
    redraw();
  };
  process.stdout.on("resize", onResize);
  try {
    await finished;
  } finally {
    clearImmediate(pending);
    redraw = () => {};
    process.stdout.off("resize", onResize);
    ink.unmount();
    restore();
    for (const message of notices) note(message);
  }
}
