import type { GameStart } from "@flotilla/ai";
import type { View } from "@flotilla/engine";
import { THINKER } from "@flotilla/play";
import { expose } from "comlink";

/** A move depends only on the seed and the view, so the worker keeps no player between calls. */
const jobs = {
  ...THINKER,
  place: (strategy: string, start: GameStart) => THINKER.startPlayer(strategy, start).place(),
  shoot: (strategy: string, start: GameStart, view: View) => THINKER.startPlayer(strategy, start).shoot(view),
};

export type Jobs = typeof jobs;

expose(jobs);
