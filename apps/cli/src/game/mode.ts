import { note } from "@flotilla/command";
import { playInLines } from "../lines/game.ts";
import type { Notify, Sitting } from "./sitting.ts";

export interface ModeOptions {
  readonly plain?: boolean;
  readonly brief?: boolean;
}

export function isFullScreen({ plain, brief }: ModeOptions): boolean {
  return !plain && !brief && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Ink takes longer to load than the rest of the program, so only the full screen does. */
export function loadScreens(): Promise<typeof import("../screen/index.ts")> {
  // Ink reads this as it loads, and would draw only the last frame. But here is a terminal and a player.
  process.env.CI = "false";
  delete process.env.CONTINUOUS_INTEGRATION;
  return import("../screen/index.ts");
}

/** Runs a sitting in whichever mode suits, and closes it however that ends. */
export async function runSitting(
  open: (notify: Notify) => Promise<Sitting>,
  options: ModeOptions,
): Promise<void> {
  if (isFullScreen(options)) return (await loadScreens()).showSitting(open);
  const sitting = await open(note);
  try {
    await playInLines(sitting, options.brief ?? false);
  } finally {
    await sitting.close();
  }
}
