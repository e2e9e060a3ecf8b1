import { type AsyncPlayer, chooseMove, type SeatRecord } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import type { AiWorker } from "./ai-worker.ts";
import { type Action, nextView, type Seat, type SeatView, shooterView } from "./seat.ts";

/** The seed for one seat's random choices in one game of a session. */
export function seatSeed(seed: string, { round, side }: Pick<SeatView, "round" | "side">): string {
  return streamSeed(seed, "game", round, "seat", side);
}

/** Returns a `start` callback for a built-in strategy. It calls `recordOf` for each game's seat settings. */
export function playersOf(
  aiWorker: AiWorker,
  seed: string,
  recordOf: () => SeatRecord,
): ComputerOptions["start"] {
  return (view) => {
    const { strategy = "", effort, prior, memory } = recordOf();
    return aiWorker.startPlayer(strategy, {
      rules: view.rules,
      seed: seatSeed(seed, view),
      effort,
      prior,
      memory,
    });
  };
}

function isDue(view: SeatView): boolean {
  if (view.end) return view.end.rematch.opponent && !view.end.rematch.own;
  return view.layout === undefined || view.shotsDue > 0;
}

async function decide(player: AsyncPlayer, view: SeatView): Promise<Action> {
  if (view.end) return { type: "rematch" };
  if (!view.layout) return { type: "place", layout: await player.place() };
  return { type: "fire", squares: await chooseMove(player, shooterView(view), view.shotsDue) };
}

export interface ComputerOptions {
  /** Creates the player for a game, given that game's first view. */
  start(view: SeatView): AsyncPlayer;
  /** Awaited before each shot, to give a person time to see the last one. */
  pause?(): Promise<unknown>;
}

/** Plays a seat as the computer, and accepts every rematch. Never resolves, but rejects if play fails. */
export async function playSeat(seat: Seat, { start, pause }: ComputerOptions): Promise<never> {
  for (;;) {
    const player = start(seat.view);
    const { round } = seat.view;
    let ended = false;
    while (seat.view.round === round) {
      const view = await nextView(
        seat,
        (now) => isDue(now) || now.round !== round || (now.end !== undefined && !ended),
      );
      if (view.end && !ended) player.end?.(shooterView(view), view.end.won);
      ended ||= view.end !== undefined;
      if (view.round !== round || !isDue(view)) continue;
      if (view.shotsDue > 0) await pause?.();
      const action = await decide(player, view);
      // The opponent may have resigned while the computer was thinking.
      await seat.act(action).catch((error) => {
        if (seat.view.phase === view.phase && seat.view.round === round) throw error;
      });
    }
  }
}
