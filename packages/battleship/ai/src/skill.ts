import type { Side } from "@flotilla/engine";
import { sum } from "d3-array";
import type { GradedShot } from "./grading.ts";

/** A side's hits, split three ways: `hits = blind + skill + luck`. */
export interface Skill {
  readonly shots: number;
  readonly hits: number;
  /** The hits to expect from firing anywhere. */
  readonly blind: number;
  /** The further hits to expect from the squares chosen. */
  readonly skill: number;
  /** Hits beyond those expected. */
  readonly luck: number;
  /** `skill` as a share of the most that was possible, by always taking the likeliest square. It is 0 with no shots. */
  readonly accuracy: number;
  /** The three costliest mistakes at most, worst first. */
  readonly mistakes: readonly GradedShot[];
}

export function skillOf(graded: readonly GradedShot[], side: Side): Skill {
  const shots = graded.filter((shot) => shot.side === side);

  const loss = ({ best, chance }: GradedShot): number => best.chance - chance;
  const hits = sum(shots, ({ outcome }) => Number(outcome !== "miss"));
  const blind = sum(shots, ({ blindChance }) => blindChance);
  const skill = sum(shots, ({ chance }) => chance) - blind;
  const possible = skill + sum(shots, loss);
  return {
    shots: shots.length,
    hits,
    blind,
    skill,
    luck: hits - blind - skill,
    accuracy: possible > 1e-9 ? Math.max(0, skill / possible) : Number(shots.length > 0),
    mistakes: shots
      .filter(({ mistake }) => mistake)
      .sort((a, b) => b.cost - a.cost || loss(b) - loss(a))
      .slice(0, 3),
  };
}
