import {
  advise,
  type GameStart,
  type GradedShot,
  gradeShots,
  type Skill,
  shipChances,
  skillOf,
} from "@flotilla/ai";
import type { GameRecord, Layout, Square, View } from "@flotilla/engine";
import { brainOf } from "@flotilla/play";

export interface Review {
  readonly graded: readonly GradedShot[];
  /** By side. */
  readonly skills: readonly Skill[];
}

/** What the worker can be asked. A move depends only on the seed and the view, so it keeps no state. */
export const JOBS = {
  place: (strategy: string, start: GameStart): Layout | Promise<Layout> => brainOf(strategy, start).place(),
  shoot: (strategy: string, start: GameStart, view: View): Square | Promise<Square> =>
    brainOf(strategy, start).shoot(view),
  advise,
  shipChances,
  review(record: GameRecord): Review {
    const graded = gradeShots(record);
    return { graded, skills: [skillOf(graded, 0), skillOf(graded, 1)] };
  },
};
