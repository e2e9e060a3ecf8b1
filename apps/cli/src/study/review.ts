import { gradeShots, skillOf } from "@flotilla/ai";
import { Failure, note, printJson } from "@flotilla/command";
import { replay } from "@flotilla/engine";
import type { ColumnOptions } from "../commands/options.ts";
import { isFullScreen, loadScreens, type ModeOptions } from "../game/mode.ts";
import { lastGame } from "../storage/history.ts";
import { SaveFile } from "../storage/save-file.ts";
import { printReview, shootersOf } from "../text/review.ts";

export async function runReview(
  given: string | undefined,
  options: ColumnOptions & ModeOptions & { readonly json?: boolean },
): Promise<void> {
  const path = given ?? (await lastGame("finished")) ?? (await lastGame("unfinished"));
  if (path === undefined)
    throw new Failure("There is no saved game to review. Play one on this machine, or name a file.");
  const { record } = await SaveFile.open(path);
  const base = options.columnsFrom ?? record.columnsFrom ?? 0;
  const { winner } = replay(record);

  if (winner === undefined) note("This game is unfinished, so its fleets stay hidden.");
  if (record.fault) note(`This game was forfeited. ${record.fault}`);
  if (options.json) {
    const shots = gradeShots(record);
    const players = shootersOf(shots).map((side) => {
      const { mistakes, ...skill } = skillOf(shots, side);
      return {
        side,
        name: record.seats[side].name,
        ...skill,
        mistakes: mistakes.map(({ number }) => number),
      };
    });
    printJson({ rules: record.rules, winner: winner ?? null, players, shots });
  } else if (isFullScreen(options) && winner !== undefined && record.moves.length > 0) {
    // The full screen shows the fleets, which would spoil a game that is still going.
    await (await loadScreens()).showReview(record, base);
  } else printReview(record, base);
}
