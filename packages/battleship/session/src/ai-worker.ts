import {
  type Advice,
  advise,
  BUILT_INS,
  type Chances,
  type GameStart,
  type GradedShot,
  gradeShots,
  type PriorName,
  shipChances,
  startPlayer,
  strategyNamed,
} from "@flotilla/ai";
import { type AsyncPlayer, type GameRecord, type Position, replay, type View } from "@flotilla/engine";

const COMPUTER = 1;

/** An asynchronous interface to the AI. The site runs the AI in a worker, which it loads on first use. */
export interface AiWorker {
  /** Starts a built-in strategy. Its moves depend only on the game's record. */
  startPlayer(strategy: string, start: GameStart): AsyncPlayer;
  advise(view: View, prior: PriorName): Promise<Advice>;
  shipChances(position: Position, prior: PriorName): Promise<Chances>;
  gradeShots(record: GameRecord): Promise<GradedShot[]>;
  /** Returns `memory` updated with what the computer's seat saw in a finished game. */
  learnedFrom(memory: unknown, record: GameRecord): Promise<unknown>;
}

/** Runs the AI on the calling thread. */
export const INLINE_AI: AiWorker = {
  startPlayer: (strategy, start) => startPlayer(BUILT_INS[strategyNamed(strategy)], start),
  advise: async (view, prior) => advise(view, prior),
  shipChances: async (position, prior) => shipChances(position, prior),
  gradeShots: async (record) => gradeShots(record),
  async learnedFrom(memory, record) {
    const { learn } = BUILT_INS[strategyNamed(record.seats[COMPUTER].strategy ?? "")];
    return learn ? learn(memory, replay(record).view(COMPUTER)) : memory;
  },
};
