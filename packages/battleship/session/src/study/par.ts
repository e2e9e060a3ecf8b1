import { BUILT_INS } from "@flotilla/ai";
import { CLASSIC, Ocean, playSolo } from "@flotilla/engine";
import { dailyLayout } from "./daily.ts";

/** The number of shots that the expert takes on a date's daily board. */
export function dailyPar(date: string): number {
  const ocean = new Ocean(CLASSIC, dailyLayout(date));
  playSolo(ocean, BUILT_INS.expert.start({ rules: CLASSIC, seed: date }));
  return ocean.shots.length;
}
