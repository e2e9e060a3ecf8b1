import { BUILT_INS } from "@flotilla/ai";
import { CLASSIC, Ocean, playSolo } from "@flotilla/engine";
import { dailyLayout } from "./daily.ts";

/** The expert's shots on a date's board. */
export function dailyPar(date: string): number {
  const ocean = new Ocean(CLASSIC, dailyLayout(date));
  playSolo(ocean, BUILT_INS.expert.start({ rules: CLASSIC, seed: date }));
  return ocean.shots.length;
}
