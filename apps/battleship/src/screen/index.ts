import type { Labels } from "@flotilla/engine";
import { type Challenge, type Notify, type ReviewModel, Session } from "@flotilla/session";
import { ChallengeScreen } from "./challenge.ts";
import { GameScreen } from "./game.ts";
import { GamesScreen, type ListedGame } from "./games.ts";
import { ReviewScreen } from "./review.ts";
import { type GameChoice, type MenuAction, type StartActions, StartScreen } from "./start.ts";
import { runScreens } from "./terminal.ts";

export async function showSession(open: (notify: Notify) => Promise<Session>): Promise<void> {
  let session: Session | undefined;
  try {
    await runScreens(async (stage, notify) => {
      session = await open(notify);
      return new GameScreen(session, stage);
    });
  } finally {
    await session?.close();
  }
}

/**
 * `given` has the settings from the command line. The start screen offers no bots, so there is no process to
 * stop afterwards.
 */
export async function showStart(
  given: GameChoice,
  actionsFor: (notify: Notify) => StartActions,
): Promise<MenuAction | undefined> {
  let menuAction: MenuAction | undefined;
  await runScreens(
    (stage, notify) =>
      new StartScreen(given, actionsFor(notify), (choice) => {
        if (choice instanceof Session) return stage.show(new GameScreen(choice, stage));
        menuAction = choice;
        stage.quit();
      }),
  );
  return menuAction;
}

export function showReview(reviewing: ReviewModel, labels: Labels): Promise<void> {
  return runScreens((stage) => {
    reviewing.subscribe(stage.redraw);
    return new ReviewScreen(reviewing, labels, stage.quit);
  });
}

export function showChallenges(first: Challenge, next?: () => Challenge): Promise<void> {
  return runScreens((stage) => new ChallengeScreen(first, next, stage));
}

/** Resolves with the index of the game picked, if any is. */
export async function pickGame(games: readonly ListedGame[]): Promise<number | undefined> {
  let picked: number | undefined;
  await runScreens(
    (stage) =>
      new GamesScreen(games, (chosen) => {
        picked = chosen;
        stage.quit();
      }),
  );
  return picked;
}
