import type { Side } from "@flotilla/engine";
import { sum } from "d3-array";
import type { GradedShot } from "./grading.ts";

/** A side's hits, split three ways: `hits = blind + skill + luck`. */
export interface Skill {
  readonly shots: number;
  readonly hits: number;
  /** The expected hits from firing at random untried squares. */
  readonly blind: number;
  /** The expected hits from the squares that were chosen, minus `blind`. */
  readonly skill: number;
  /** The actual hits minus the expected hits. It may be negative. */
  readonly luck: number;
  /** `skill` as a share of what always taking the likeliest square would give. It is 0 with no shots. */
  readonly accuracy: number;
  /** Up to three of the costliest mistakes, worst first. */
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
