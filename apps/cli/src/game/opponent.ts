import type { SeatRecord } from "@flotilla/engine";
import { brainOf, playSeat, type Seat, seatSeed } from "@flotilla/play";

/** Lets a built-in strategy play a seat. `recordOf` gives the seat's settings as each game begins. */
export function seatStrategy(seat: Seat, seed: string, recordOf: () => SeatRecord): Promise<never> {
  return playSeat(seat, {
    start(view) {
      const { strategy = "", effort, memory } = recordOf();
      return brainOf(strategy, { rules: view.rules, seed: seatSeed(seed, view), effort, memory });
    },
  });
}
