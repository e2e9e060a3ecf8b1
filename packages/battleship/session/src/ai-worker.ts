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
import type { AsyncPlayer, GameRecord, Position, View } from "@flotilla/engine";
import { replay } from "@flotilla/engine";

const COMPUTER = 1;

/** The AI, wherever it runs. A page keeps it on another thread, and fetches it only when it is needed. */
export interface AiWorker {
  /** A built-in strategy's moves depend on nothing but the game's record. */
  startPlayer(strategy: string, start: GameStart): AsyncPlayer;
  advise(view: View, prior: PriorName): Promise<Advice>;
  shipChances(position: Position, prior: PriorName): Promise<Chances>;
  gradeShots(record: GameRecord): Promise<GradedShot[]>;
  /** The computer's memory, once it has learned from its own view of a finished game. */
  learnedFrom(memory: unknown, record: GameRecord): Promise<unknown>;
}

/** On this thread. */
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
