import { gamesRemembered, type StrategyName, type StrategyOptions } from "@flotilla/ai";
import { Failure } from "@flotilla/command";
import type { GameRecord, Labels, Rules } from "@flotilla/engine";
import { plural, printable } from "@flotilla/report/text";
import {
  canResume,
  checkComputer,
  checkFleetFits,
  type GameStore,
  HOT_SEATS,
  INLINE_AI,
  type Notify,
  newTable,
  type Session,
  seatsAgainst,
  startLocalSession,
  type TableState,
  USER,
} from "@flotilla/session";
import { fileStore, loadMemory, SaveFile } from "@flotilla/storage/files";
import { labelsFrom, type NamedBot } from "../options/common.ts";
import { readBoard } from "../text/board-file.ts";

export interface LocalOptions extends Labels {
  readonly moveTime: number;
  readonly bot?: NamedBot;
}

export interface NewGame extends LocalOptions, StrategyOptions {
  readonly rules: Rules;
  readonly seed: string;
  /** Whether the user gave the seed. That game must be repeatable, so the expert's memory is left out. */
  readonly isSeeded: boolean;
  readonly ai: StrategyName;
  readonly hotseat?: boolean;
  readonly board?: string;
  readonly save?: string;
}

function seatsFor({ hotseat, bot, ai, effort, prior, isSeeded }: NewGame): GameRecord["seats"] {
  if (hotseat) return HOT_SEATS;
  if (bot) return [{ name: USER }, { name: printable(bot.name), bot: true }];
  return seatsAgainst(ai, isSeeded ? undefined : loadMemory, { effort, prior });
}

function greetingOf({ seats: [, { memory }], rules }: TableState): string[] {
  if (memory === undefined) return [];
  const games = gamesRemembered(memory, rules);
  return [
    `The expert learns your habits${games > 0 ? `, and remembers ${plural(games, "game")}` : ""}. --forget erases that.`,
  ];
}

async function openSession(
  state: TableState,
  store: GameStore,
  options: LocalOptions,
  notify: Notify,
): Promise<Session> {
  let stopBot: (() => Promise<unknown>) | undefined;
  const { session, table } = startLocalSession(
    { ...state, ...labelsFrom(options, state) },
    {
      store,
      notify,
      aiWorker: INLINE_AI,
      greeting: greetingOf(state),
      close: () => stopBot?.(),
    },
  );
  if (state.seats[1].bot && options.bot)
    stopBot = await (await import("./bot-opponent.ts")).seatBot(
      table,
      options.bot.command,
      options.moveTime,
      notify,
    );
  return session;
}

export async function startGame(game: NewGame, notify: Notify): Promise<Session> {
  checkFleetFits(game.rules);
  const board = game.board === undefined ? null : await readBoard(game.board, game.rules, notify);
  const file = game.save === undefined ? SaveFile.inDataFolder() : SaveFile.at(game.save);
  return openSession(
    { ...newTable(game.rules, game.seed, seatsFor(game)), layouts: [board, null] },
    fileStore(file, notify),
    game,
    notify,
  );
}

export async function resumeGame(path: string, options: LocalOptions, notify: Notify): Promise<Session> {
  const { file, record } = await SaveFile.open(path);
  const store = fileStore(file, notify);
  const [user, other] = record.seats;
  if (!canResume(record)) {
    throw new Failure(`${path}: This game is over. To look through it: battleship review ${path}`);
  }
  if (other.bot && !options.bot) {
    throw new Failure(
      `${path}: This game is against a bot, whose command isn't saved. Add --bot ${other.name}=COMMAND.`,
    );
  }
  try {
    checkComputer(record);
  } catch (error) {
    throw new Failure(`${path}: The computer's seat is damaged. ${(error as Error).message}`);
  }
  const seats = [
    { ...user, name: printable(user.name) },
    { ...other, name: printable(other.name) },
  ] as const;
  return openSession({ ...store.load().state, seats }, store, options, notify);
}
