import { gamesRemembered, levelOf, type StrategyName, strategyNamed } from "@flotilla/ai";
import { Failure, plural, printable } from "@flotilla/command";
import { type ColumnBase, type GameRecord, type Rules, replay, type SeatRecord } from "@flotilla/engine";
import { newTable, Table, type TableState } from "@flotilla/play";
import type { NamedBot } from "../commands/options.ts";
import { loadMemory } from "../storage/memory-file.ts";
import { SaveFile } from "../storage/save-file.ts";
import { readBoard } from "../text/board-file.ts";
import { checkFleetFits } from "./fleet-check.ts";
import { keepGames } from "./keeper.ts";
import { seatStrategy } from "./opponent.ts";
import type { Notify, Sitting } from "./sitting.ts";

export interface LocalSettings {
  readonly columnsFrom?: ColumnBase;
  readonly moveTime: number;
  readonly bot?: NamedBot;
}

export interface NewGame extends LocalSettings {
  readonly rules: Rules;
  readonly seed: string;
  /** A game from a given seed must repeat, so the expert neither reads nor writes its memory in it. */
  readonly isSeeded: boolean;
  readonly ai: StrategyName;
  readonly effort?: number;
  readonly hotseat?: boolean;
  readonly board?: string;
  readonly save?: string;
}

function seatsFor({ hotseat, bot, ai, effort, isSeeded }: NewGame): GameRecord["seats"] {
  if (hotseat) return [{ name: "Player 1" }, { name: "Player 2" }];
  if (bot) return [{ name: "You" }, { name: printable(bot.name), bot: true }];
  const memory = ai === "expert" && !isSeeded ? loadMemory() : undefined;
  return [{ name: "You" }, { name: `Computer (${levelOf(ai)})`, strategy: ai, effort, memory }];
}

function greetingOf({ memory }: SeatRecord, rules: Rules): string[] {
  if (memory === undefined) return [];
  const games = gamesRemembered(memory, rules);
  return [
    `The expert learns your habits${games > 0 ? `, and remembers ${plural(games, "game")}` : ""}. --forget erases that.`,
  ];
}

async function sitDown(
  state: TableState,
  file: SaveFile,
  settings: LocalSettings,
  notify: Notify,
): Promise<Sitting> {
  const { strategy, bot } = state.seats[1];
  const reseat = ({ seats: [user, other] }: GameRecord): GameRecord["seats"] => [
    user,
    other.memory === undefined ? other : { ...other, memory: loadMemory() },
  ];
  const greeting = greetingOf(state.seats[1], state.rules);
  const columnsFrom = settings.columnsFrom ?? state.columnsFrom;
  const table = new Table({ ...state, columnsFrom }, { reseat });
  keepGames(table, file, notify);
  if (strategy) seatStrategy(table.seat(1), state.seed, () => table.state.seats[1]);
  const command = bot && settings.bot?.command;
  const stopBot =
    command && (await (await import("./bot-opponent.ts")).seatBot(table, command, settings.moveTime, notify));
  return {
    seats: strategy || bot ? [table.seat(0)] : [table.seat(0), table.seat(1)],
    base: columnsFrom ?? 0,
    seed: state.seed,
    allowsHints: true,
    greeting,
    async close() {
      if (stopBot) await stopBot();
    },
  };
}

export async function startGame(game: NewGame, notify: Notify): Promise<Sitting> {
  checkFleetFits(game.rules, notify);
  const board = game.board === undefined ? undefined : await readBoard(game.board, game.rules, notify);
  const file = game.save === undefined ? SaveFile.inDataFolder() : SaveFile.at(game.save);
  return { ...(await sitDown(newTable(game.rules, game.seed, seatsFor(game)), file, game, notify)), board };
}

export async function resumeGame(path: string, settings: LocalSettings, notify: Notify): Promise<Sitting> {
  const { file, record } = await SaveFile.open(path);
  const [user, other] = record.seats;
  if (replay(record).winner !== undefined || record.solo || user.strategy || user.bot) {
    throw new Failure(`${path}: This game is over. To look through it: battleship review ${path}`);
  }
  if (other.bot && !settings.bot) {
    throw new Failure(
      `${path}: This game is against a bot, whose command isn't saved. Add --bot ${other.name}=COMMAND.`,
    );
  }
  try {
    if (other.strategy) strategyNamed(other.strategy);
    gamesRemembered(other.memory, record.rules);
  } catch (error) {
    throw new Failure(`${path}: The computer's seat is damaged. ${(error as Error).message}`);
  }
  const seats = [
    { ...user, name: printable(user.name) },
    { ...other, name: printable(other.name) },
  ] as const;
  return sitDown({ ...record, seats }, file, settings, notify);
}
