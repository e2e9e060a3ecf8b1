import { note } from "@flotilla/command";
import type { Notify, Sitting } from "@flotilla/session";

export interface ModeOptions {
  readonly plain?: boolean;
  readonly brief?: boolean;
}

export function isFullScreen({ plain, brief }: ModeOptions): boolean {
  return !plain && !brief && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Measuring text on a screen takes tables that line mode can start without. */
export function loadScreens(): Promise<typeof import("../screen/index.ts")> {
  return import("../screen/index.ts");
}

/** Runs a sitting in whichever mode suits, and closes it however that ends. */
export async function runSitting(
  open: (notify: Notify) => Promise<Sitting>,
  options: ModeOptions,
): Promise<void> {
  if (isFullScreen(options)) return (await loadScreens()).showSitting(open);
  const { playInLines } = await import("../lines/game.ts");
  const sitting = await open(note);
  try {
    await playInLines(sitting, options.brief ?? false);
  } finally {
    await sitting.close();
  }
}
