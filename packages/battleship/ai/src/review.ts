import { type GameRecord, type Rules, replay, type Side } from "@flotilla/engine";
import { type GradedShot, gradeShots } from "./grading.ts";
import { type Skill, skillOf } from "./skill.ts";

export interface ReviewOptions {
  /** Unused, since a review makes no random choice. It is accepted to match the library's other functions. */
  readonly seed?: string;
  /** Called now and then with the fraction of the moves graded so far. */
  readonly onProgress?: (share: number) => void;
}

export interface Review {
  readonly rules: Rules;
  readonly winner: Side | null;
  /** The prior that the chances assume. */
  readonly prior: "uniform";
  /** The players who fired a shot. `mistakes` holds the `number` of each of that player's worst shots. */
  readonly players: readonly (Omit<Skill, "mistakes"> & {
    side: Side;
    name: string;
    mistakes: readonly number[];
  })[];
  readonly shots: readonly GradedShot[];
}

/** What `battleship review --json` prints for a game. */
export function review(record: GameRecord, { onProgress }: ReviewOptions = {}): Review {
  const winner = replay(record).winner ?? null;
  const shots = gradeShots(record, { onProgress });
  const players = [...new Set(shots.map(({ side }) => side))].sort().map((side) => {
    const { mistakes, ...skill } = skillOf(shots, side);
    return { side, name: record.seats[side].name, ...skill, mistakes: mistakes.map(({ number }) => number) };
  });
  return { rules: record.rules, winner, prior: "uniform", players, shots };
}
