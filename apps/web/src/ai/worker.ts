import type { GameStart } from "@flotilla/ai";
import { type GameRecord, parseRecord, type View } from "@flotilla/engine";
import {
  adviceFor,
  answersAt,
  checkComputer,
  dailyPar,
  entriesToRestore,
  freshPuzzle,
  INLINE_AI,
  progressOf,
  puzzlesFrom,
  withAnswer,
} from "@flotilla/session";
import { expose } from "comlink";

/**
 * The slow work that the page hands to this worker. No job remembers an earlier call: the computer works out
 * each move afresh, from the game's seed and the shots so far.
 */
const jobs = {
  ...INLINE_AI,
  adviceFor,
  answersAt,
  entriesToRestore,
  withAnswer,
  dailyPar,
  freshPuzzle,
  progressOf,
  puzzlesFrom,
  importGame(text: string): GameRecord {
    const record = parseRecord(text);
    checkComputer(record);
    return record;
  },
  place: (strategy: string, start: GameStart) => INLINE_AI.startPlayer(strategy, start).place(),
  shoot: (strategy: string, start: GameStart, view: View) =>
    INLINE_AI.startPlayer(strategy, start).shoot(view),
};

export type Jobs = typeof jobs;

expose(jobs);
