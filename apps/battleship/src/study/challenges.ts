import { Failure, print, seedOrFresh } from "@flotilla/command";
import {
  type Challenge,
  Daily,
  dailyPar,
  dateOf,
  freshPuzzle,
  PuzzleModel,
  puzzlesFrom,
} from "@flotilla/session";
import { dailyFile, myGames } from "@flotilla/storage/files";
import { askChallenges } from "../lines/challenge.ts";
import { isFullScreen, loadScreens, type ModeOptions } from "../modes/mode.ts";

async function run(
  first: Challenge,
  next: (() => Challenge) | undefined,
  options: ModeOptions,
): Promise<void> {
  await (isFullScreen(options) ? (await loadScreens()).showChallenges : askChallenges)(first, next);
}

export async function runPuzzles(
  options: ModeOptions & { readonly fresh?: boolean; readonly seed?: string },
): Promise<void> {
  const own = options.fresh ? [] : puzzlesFrom(await myGames());
  const seed = seedOrFresh(options.seed);
  let fresh = 0;
  const next = (): Challenge => new PuzzleModel(own.shift() ?? freshPuzzle(`${seed}/${fresh++}`));
  await run(next(), next, options);
}

export async function runDaily(options: ModeOptions): Promise<void> {
  const [date, file] = [dateOf(Date.now()), dailyFile()];
  let daily: Daily;
  try {
    daily = new Daily(date, dailyPar(date), file);
  } catch (error) {
    throw new Failure(`${file.path}: ${(error as Error).message}`);
  }
  await run(daily, undefined, options);
  // The full screen is cleared on exit, so the result is printed again for copying.
  if (daily.result && isFullScreen(options)) print(daily.result);
}
