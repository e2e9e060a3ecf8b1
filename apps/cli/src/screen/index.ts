import type { ColumnBase, GameRecord } from "@flotilla/engine";
import { type NewGame, resumeGame, startGame } from "../game/local.ts";
import type { Notify, Sitting } from "../game/sitting.ts";
import { GameScreen } from "./game.ts";
import { ReviewScreen } from "./review.ts";
import { StartScreen } from "./start.ts";
import { runScreens } from "./terminal.tsx";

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

/** `game` has the settings that the command line gave. The start screen offers no bots, so nothing needs closing. */
export function showStart(game: NewGame, unfinished: string | undefined): Promise<void> {
  return runScreens((stage, notify) => {
    const sitAt = (sitting: Sitting): void => stage.show(new GameScreen(sitting, stage));
    return new StartScreen(game, {
      play: (chosen) => startGame(chosen, notify).then(sitAt),
      resume: unfinished === undefined ? undefined : () => resumeGame(unfinished, game, notify).then(sitAt),
      quit: stage.quit,
    });
  });
}

export function showReview(record: GameRecord, base: ColumnBase): Promise<void> {
  return runScreens((stage) => new ReviewScreen(record, base, 0, stage.quit));
}
