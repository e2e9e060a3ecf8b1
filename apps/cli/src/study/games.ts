import { Failure, formatTable, note, print, printJson, printSafely } from "@flotilla/command";
import { makeRecord } from "@flotilla/engine";
import { checkComputer, dateOf, gameLine, isSamePlay, shortRulesName } from "@flotilla/play";
import { adoptGame, myGames, readHistory, SaveFile } from "@flotilla/store";
import { isFullScreen, loadScreens, type ModeOptions } from "../modes/mode.ts";

const GAMES_PRINTED = 40;

interface GamesOptions extends ModeOptions {
  readonly import?: string;
  readonly export?: number;
  readonly json?: boolean;
}

export interface ChosenGame {
  readonly file: string;
  readonly isOver: boolean;
}

async function importGame(path: string): Promise<void> {
  const { record } = await SaveFile.open(path);
  checkComputer(record);
  if ((await myGames()).some((game) => isSamePlay(game.record, record)))
    throw new Failure(`${path} is in the list already.`);
  note(`It is now game 1, and is saved in ${adoptGame(record, await readHistory())}`);
}

/** On a terminal, resolves with the game that the user picks to resume or review. */
export async function runGames(options: GamesOptions): Promise<ChosenGame | undefined> {
  if (options.import !== undefined) return void (await importGame(options.import));
  const games = await myGames();
  const lines = games.map(({ at, file, record }, index) => ({
    number: index + 1,
    date: dateOf(at),
    ...gameLine(record),
    file,
  }));
  if (options.export !== undefined) {
    const game = games[options.export - 1];
    if (!game) throw new Failure(`There is no game ${options.export}. The list has ${games.length}.`);
    printSafely(makeRecord(game.record));
  } else if (options.json) printJson({ games: lines });
  else if (games.length === 0) print("There are no games yet.");
  else if (isFullScreen(options)) return lines[(await (await loadScreens()).pickGame(lines)) ?? -1];
  else {
    const rows = lines
      .slice(0, GAMES_PRINTED)
      .map(({ number, date, against, result }, index) => [
        `${number}`,
        date,
        against,
        result,
        shortRulesName(games[index].record.rules),
      ]);
    print(formatTable({ head: ["Game", "Date", "Against", "Result", "Rules"], rows }));
    if (lines.length > rows.length) print(`These are the latest of ${lines.length}; --json has them all.`);
    print("Go on with one by battleship --resume N, or look through it by battleship review N.");
  }
  return undefined;
}
