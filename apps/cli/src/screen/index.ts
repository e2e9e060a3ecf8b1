import type { Labels } from "@flotilla/engine";
import type { Notify, Reviewing, Sitting } from "@flotilla/play";
import { GameScreen } from "./game.ts";
import { ReviewScreen } from "./review.ts";
import { type GameChoice, type StartActions, StartScreen } from "./start.ts";
import { runScreens } from "./terminal.ts";

export async function showSitting(open: (notify: Notify) => Promise<Sitting>): Promise<void> {
  let sitting: Sitting | undefined;
  try {
    await runScreens(async (stage, notify) => {
      sitting = await open(notify);
      return new GameScreen(sitting, stage);
    });
  } finally {
    await sitting?.close();
  }
}

/** `given` has the settings from the command line. The start screen offers no bots, so nothing needs closing. */
export function showStart(given: GameChoice, actionsFor: (notify: Notify) => StartActions): Promise<void> {
  return runScreens(
    (stage, notify) =>
      new StartScreen(given, actionsFor(notify), (sitting) =>
        sitting ? stage.show(new GameScreen(sitting, stage)) : stage.quit(),
      ),
  );
}

export function showReview(reviewing: Reviewing, labels: Labels): Promise<void> {
  return runScreens((stage) => new ReviewScreen(reviewing, labels, stage.quit));
}
