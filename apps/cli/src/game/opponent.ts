import { Failure } from "@flotilla/command";
import type { SeatRecord } from "@flotilla/engine";
import { brainOf, playSeat, type Seat, seatSeed } from "@flotilla/play";
import type { Notify } from "./sitting.ts";

/** Lets a built-in strategy play a seat. `recordOf` gives the seat's settings as each game begins. */
export function seatStrategy(seat: Seat, seed: string, recordOf: () => SeatRecord): Promise<never> {
  return playSeat(seat, {
    start(view) {
      const { strategy = "", effort, memory } = recordOf();
      return brainOf(strategy, { rules: view.rules, seed: seatSeed(seed, view), effort, memory });
    },
  });
}

/** Lets an outside bot play a seat, and returns a function that stops it. A fault forfeits the game. */
export async function seatBot(
  seat: Seat,
  seed: string,
  bot: { command: string; moveTime: number },
  notify: Notify,
): Promise<() => Promise<unknown>> {
  const { botSeed, Fault, OutsideBot } = await import("@flotilla/arena");
  const outside = new OutsideBot(bot.command, bot.moveTime);
  let isStopped = false;
  const play = async (): Promise<void> => {
    const fault = await playSeat(seat, {
      start: (view) => outside.startGame(view.rules, botSeed(seatSeed(seed, view))),
    }).catch((error) => error);
    if (isStopped) return;
    if (!(fault instanceof Fault)) throw fault;
    const account = [`The bot is at fault (${fault.kind}). ${fault.message}`, ...fault.stderr].join("\n");
    // With no fleet placed there is no game to forfeit.
    if (seat.view.phase === "placing") throw new Failure(account);
    notify(account);
    if (!seat.view.end) await seat.act({ type: "resign" });
    await play();
  };
  play();
  return () => {
    isStopped = true;
    return outside.close();
  };
}
