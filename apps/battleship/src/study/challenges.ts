import { aboutFile, print, seedOrFresh } from "@flotilla/command";
import {
  type Challenge,
  Daily,
  dailyDate,
  dailyPar,
  freshPuzzle,
  PuzzleLog,
  PuzzleModel,
  puzzlesFrom,
} from "@flotilla/session";
import { dataFile, myGames } from "@flotilla/storage/files";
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
  const file = dataFile("puzzles.json");
  const log = new PuzzleLog(file);
  const mistakes = options.fresh ? [] : puzzlesFrom(await myGames());
  const own = await aboutFile(file.path, () => log.unanswered(mistakes));
  const seed = seedOrFresh(options.seed);
  let fresh = 0;
  const next = (): Challenge => new PuzzleModel(own.shift() ?? freshPuzzle(`${seed}/${fresh++}`), log);
  await run(next(), next, options);
}

export async function runDaily(options: ModeOptions): Promise<void> {
  const file = dataFile("daily.json");
  const daily = await aboutFile(file.path, () => {
    const date = dailyDate(file, Date.now());
    return new Daily(date, dailyPar(date), file);
  });
  await run(daily, undefined, options);
  // The full screen is cleared on exit, so the result is printed again for copying.
  if (daily.result && isFullScreen(options)) print(daily.result);
}
