import { note } from "@flotilla/command";
import type { Notify, Session } from "@flotilla/session";

export interface ModeOptions {
  readonly plain?: boolean;
  readonly brief?: boolean;
}

export function isFullScreen({ plain, brief }: ModeOptions): boolean {
  return !plain && !brief && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** The screens load large Unicode width tables, so line mode doesn't import them. */
export function loadScreens(): Promise<typeof import("../screen/index.ts")> {
  return import("../screen/index.ts");
}

/** Runs a session in full-screen or line mode, and closes the session even after an error. */
export async function runSession(
  open: (notify: Notify) => Promise<Session>,
  options: ModeOptions,
): Promise<void> {
  if (isFullScreen(options)) return (await loadScreens()).showSession(open);
  const { playInLines } = await import("../lines/game.ts");
  const session = await open(note);
  try {
    await playInLines(session, options.brief ?? false);
  } finally {
    await session.close();
  }
}
