import { entrantSeed, Fault } from "@flotilla/arena";
import { OutsideBot } from "@flotilla/arena/bots";
import { Failure } from "@flotilla/command";
import { type AsyncPlayer, Game, type GameRecord, sameSquare } from "@flotilla/engine";
import { type GameTable, type Notify, playSeat, type SeatView, seatSeed } from "@flotilla/session";
import { commandOf, watchdog } from "../bots/commands.ts";

const BOT = 1;

function describeFault({ kind, message, stderr }: Fault): string {
  return [`The bot is at fault (${kind}). ${message}`, ...stderr].join("\n");
}

/** The protocol can't start a bot in the middle of a game, so a resumed bot replays its earlier moves. */
async function playAgain(player: AsyncPlayer, record: GameRecord): Promise<void> {
  const game = new Game(record);
  await player.place();
  for (const move of record.moves) {
    for (const [index, square] of game.turn === BOT ? move.entries() : []) {
      if (sameSquare(await player.shoot(game.view(BOT, move.slice(0, index))), square)) continue;
      throw new Failure("This game can't go on: given the same seed, the bot doesn't make the same moves.");
    }
    game.fire(move);
  }
}

/** Lets an outside bot play the second seat, and returns a function that stops it. A fault forfeits the game. */
export async function seatBot(
  table: GameTable,
  command: string,
  moveTime: number,
  notify: Notify,
): Promise<() => Promise<unknown>> {
  const seat = table.seat(BOT);
  const bot = new OutsideBot(commandOf(command), { moveTime, watchdog });
  const players = new Map<number, AsyncPlayer>();
  const start = (view: SeatView): AsyncPlayer => {
    const player =
      players.get(view.round) ??
      bot.startGame(view.rules, entrantSeed(seatSeed(table.state.seed, view)), `${view.round}`);
    players.set(view.round, player);
    return player;
  };
  try {
    if (table.record) await playAgain(start(seat.view), table.record);
  } catch (error) {
    await bot.close();
    throw error instanceof Fault ? new Failure(describeFault(error)) : error;
  }

  let isStopped = false;
  const play = async (): Promise<void> => {
    const fault = await playSeat(seat, { start }).catch((error) => error);
    if (isStopped) return;
    if (!(fault instanceof Fault)) throw fault;
    // With no fleet placed there is no game to forfeit.
    if (seat.view.phase === "placing") throw new Failure(describeFault(fault));
    notify(describeFault(fault));
    if (!seat.view.end) await seat.act({ type: "resign" });
    await play();
  };
  play();
  return () => {
    isStopped = true;
    return bot.close();
  };
}
