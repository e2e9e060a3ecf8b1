import { statSync } from "node:fs";
import { Failure, formatTable, note, print, printJson, printSafely, readFileWith } from "@flotilla/command";
import { makeRecord, parseRecord } from "@flotilla/engine";
import { type FriendGame, friendGames, inviteLink, lookAtRooms } from "@flotilla/net/client";
import { printable } from "@flotilla/report/text";
import {
  checkComputer,
  dateOf,
  gameLine,
  gamesInBackup,
  isBackup,
  isPartOf,
  type PlayedGame,
  parseBackup,
  shortRulesName,
} from "@flotilla/session";
import { adoptGame, MAX_STORED_BYTES, myGames, readHistory, roomsHeld } from "@flotilla/storage/files";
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

/** Imports a saved game, or all the games in a browser's backup. */
async function importGames(path: string): Promise<void> {
  const read = (text: string): PlayedGame[] => {
    if (isBackup(text)) return gamesInBackup(parseBackup(text));
    const record = parseRecord(text);
    return [{ record, at: record.playedAt ?? statSync(path).mtimeMs }];
  };
  const [given, own, history] = [
    await readFileWith(path, read, MAX_STORED_BYTES),
    await myGames(),
    await readHistory(),
  ];
  for (const { record } of given) checkComputer(record);
  const fresh = given.filter(({ record }) => !own.some((game) => isPartOf(record, game.record)));
  if (fresh.length === 0) throw new Failure(`${path} is in the list already.`);
  const files = fresh.sort((a, b) => a.at - b.at).map(({ record, at }) => adoptGame(record, history, at));
  note(files.length === 1 ? `It is now game 1, and is saved in ${files[0]}` : `Added ${files.length} games.`);
}

/** Games with friends that are still on a server. Those in which it is the user's turn come first. */
async function gamesOnServers(): Promise<(FriendGame & { link: string })[]> {
  const held = [...(await roomsHeld())];
  if (held.length === 0) return [];
  const socketFactory = (await import("@flotilla/net/server")).nodeSocketFactory;
  const looks = held.map(async ([server, rooms]) => {
    const found = await lookAtRooms(socketFactory(), server, rooms).catch(() => {
      note(`${server} doesn't answer, so its games are left out.`);
      return [];
    });
    return found.map((summary) => ({ summary, link: inviteLink(server, summary.room) }));
  });
  const rooms = (await Promise.all(looks)).flat();
  const links = new Map(rooms.map(({ summary, link }) => [summary.room, link]));
  return friendGames(rooms.map(({ summary }) => summary)).map((game) => ({
    ...game,
    link: links.get(game.room) as string,
  }));
}

/** On a terminal, resolves with the game that the user picks to resume or review. */
export async function runGames(options: GamesOptions): Promise<ChosenGame | undefined> {
  if (options.import !== undefined) return void (await importGames(options.import));
  const games = await myGames();
  const lines = games.map(({ at, file, record }, index) => ({
    number: index + 1,
    date: dateOf(at),
    ...gameLine(record),
    file,
  }));
  const withFriends = options.export === undefined ? await gamesOnServers() : [];
  const online = withFriends.map(({ words, link, endsAt }) => ({
    status: words,
    link,
    until: dateOf(endsAt),
  }));
  for (const { status, link, until } of options.json ? [] : online)
    print(printable(`${status} (kept until ${until}): battleship join ${link}`));
  if (options.export !== undefined) {
    const game = games[options.export - 1];
    if (!game) throw new Failure(`There is no game ${options.export}. The list has ${games.length}.`);
    printSafely(makeRecord({ ...game.record, playedAt: Math.round(game.at) }));
  } else if (options.json) printJson({ games: lines, online });
  else if (games.length === 0) print(`There are no ${online.length > 0 ? "saved " : ""}games yet.`);
  else if (isFullScreen(options) && !withFriends.some(({ isOwnTurn }) => isOwnTurn))
    return lines[(await (await loadScreens()).pickGame(lines)) ?? -1];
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
    print("The latest game is always 1, so the numbers change as you play.");
    print("Go on with one by battleship --resume N, or look through it by battleship review N.");
  }
  return undefined;
}
