import { BUILT_INS, type GameStart, startPlayer, strategyNamed } from "@flotilla/ai";
import type { AsyncPlayer } from "@flotilla/engine";
import { type GameRecord, replay, type SeatRecord, type Side, type Square } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { type Action, nextView, type Seat, type SeatView, shooterView } from "./seat.ts";

/** The seed of a seat's own choices in one game of a sitting. */
export function seatSeed(seed: string, { round, side }: Pick<SeatView, "round" | "side">): string {
  return streamSeed(seed, "game", round, "seat", side);
}

/** A built-in strategy as a brain. Its moves depend on nothing but the game's record. */
export function brainOf(strategy: string, start: GameStart): AsyncPlayer {
  return startPlayer(BUILT_INS[strategyNamed(strategy)], start);
}

/** A seat's record for the next game: a strategy that learns has learned from this one. */
export function seatAfter(finished: GameRecord, side: Side): SeatRecord {
  const seat = finished.seats[side];
  const learn = seat.strategy === undefined ? undefined : BUILT_INS[strategyNamed(seat.strategy)].learn;
  return learn ? { ...seat, memory: learn(seat.memory, replay(finished).view(side)) } : seat;
}

function isDue(view: SeatView): boolean {
  if (view.end) return view.end.rematch.opponent && !view.end.rematch.own;
  return view.layout === undefined || view.shotsDue > 0;
}

async function decide(brain: AsyncPlayer, view: SeatView): Promise<Action> {
  if (view.end) return { type: "rematch" };
  if (!view.layout) return { type: "place", layout: await brain.place() };
  const squares: Square[] = [];
  while (squares.length < view.shotsDue) squares.push(await brain.shoot(shooterView(view, [...squares])));
  return { type: "fire", squares };
}

export interface ComputerOptions {
  /** Makes the brain for a game, given the first view of it. */
  start(view: SeatView): AsyncPlayer;
  /** Awaited before each shot, to give a person time to see the last one. */
  pause?(): Promise<unknown>;
}

/**
 * Lets the computer play a seat, and accept every rematch. It waits for as long as the seat lasts,
 * so it settles only by failing.
 */
export async function playSeat(seat: Seat, { start, pause }: ComputerOptions): Promise<never> {
  for (;;) {
    const brain = start(seat.view);
    const { round } = seat.view;
    let ended = false;
    while (seat.view.round === round) {
      const view = await nextView(
        seat,
        (now) => isDue(now) || now.round !== round || (now.end !== undefined && !ended),
      );
      if (view.end && !ended) brain.end?.(shooterView(view), view.end.won);
      ended ||= view.end !== undefined;
      if (view.round !== round || !isDue(view)) continue;
      if (view.shotsDue > 0) await pause?.();
      const action = await decide(brain, view);
      // The opponent may have resigned while the computer was thinking.
      await seat.act(action).catch((error) => {
        if (seat.view.phase === view.phase && seat.view.round === round) throw error;
      });
    }
  }
}
