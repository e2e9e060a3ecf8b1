import { review } from "@flotilla/ai";
import { Failure, note, printJson, withProgress } from "@flotilla/command";
import type { Labels } from "@flotilla/engine";
import { INLINE_AI, ReviewModel } from "@flotilla/session";
import { gameFile, lastGame, SaveFile } from "@flotilla/storage/files";
import { isFullScreen, loadScreens, type ModeOptions } from "../modes/mode.ts";
import { labelsFrom } from "../options/common.ts";
import { printReview } from "../text/review.ts";
import { gameIn, holdsManyGames, sumUpGames } from "./many-games.ts";

export async function runReview(
  given: string | undefined,
  options: Labels & ModeOptions & { readonly json?: boolean; readonly game?: number },
): Promise<void> {
  const path =
    (given && (await gameFile(given))) ?? (await lastGame("finished")) ?? (await lastGame("unfinished"));
  if (path === undefined)
    throw new Failure("There is no saved game to review. Play one on this machine, or name a file.");
  const { game, json } = options;
  if (game === undefined && holdsManyGames(path)) return sumUpGames(path, json);
  const record = game === undefined ? (await SaveFile.open(path)).record : await gameIn(path, game);
  const labels = labelsFrom(options, record);
  const reviewed = withProgress((onProgress) => review(record, { onProgress }));
  const { winner, shots } = reviewed;
  if (winner === null) note("This game is unfinished, so its fleets stay hidden.");
  if (record.fault) note(`This game was forfeited. ${record.fault}`);

  if (json) printJson(reviewed);
  // The full screen shows the fleets, which would spoil a game that is still going.
  else if (isFullScreen(options) && winner !== null)
    await (await loadScreens()).showReview(new ReviewModel(record, shots, 0, INLINE_AI), labels);
  else printReview(record, shots, labels);
}
