import { type Candidates, hitsUnder } from "./candidates.ts";
import { LastShips, MOST_SHIPS_AT_ONCE } from "./last-ships.ts";
import { LayoutTree } from "./layout-tree.ts";
import { Symmetry } from "./symmetry.ts";

/**
 * The total work is extrapolated from the first subtree. That subtree's ships lie in a corner and leave the
 * most room for the rest, so it overstates the work by about this factor.
 */
const FIRST_OVERSTATES = 1.25;

export interface LayoutCount {
  /** Swapping two identical ships makes a different layout. */
  readonly layouts: number;
  /** For each cell outside the pinned ships, how many of the layouts put a ship there. */
  readonly covering: Float64Array;
}

/** Counts every layout that fits the shots. Returns `undefined` if that would take more than `maxWork`. */
export function countLayouts(candidates: Candidates, maxWork: number): LayoutCount | undefined {
  const tree = new LayoutTree(candidates);
  const lastShips = LastShips.start(candidates.rules);
  const symmetry = new Symmetry(candidates);
  const covering = new Float64Array(candidates.hitIndex.length);
  let gaveUp = false;

  /**
   * Counts the layouts below the current node, each `weight` times. `alike` estimates how many subtrees of
   * this size the whole tree has, so that a count that would be too slow is abandoned early.
   */
  const count = (weight: number, alike: number): number => {
    const explained = tree.hitsExplained;
    const { shipsLeft } = tree;
    const areBoxes = (): boolean =>
      candidates.groups.every(({ shape }, group) => shape.isBox || tree.unplaced[group] === 0);
    // If the position is symmetric, the first ship is placed here and not in the kernel, so that mirror
    // images are counted only once.
    const atOnce = MOST_SHIPS_AT_ONCE - Number(tree.placed.length === 0 && symmetry.hasMirrors);
    if (explained && (shipsLeft <= 1 || (shipsLeft <= atOnce && areBoxes()))) {
      const ships = tree.unplaced.flatMap((left, group) =>
        left > 0 ? Array(left).fill(tree.freePlacements(group)) : [],
      );
      if (ships.some((placements) => placements.length === 0)) return 0;
      const work = lastShips.workFor(ships);
      tree.work += work;
      gaveUp ||= work * alike > FIRST_OVERSTATES * maxWork;
      return gaveUp ? 0 : weight * lastShips.count(ships, weight);
    }
    const branches = tree.placed.length === 0 ? symmetry.fold(tree.branches()) : tree.branches();
    // `alike` counts only the big subtrees, where one ship covers every hit and leaves the rest free.
    const leaveMostFree = (): number =>
      branches.filter(({ placement }) => hitsUnder(placement, candidates) === candidates.hits.length).length;
    const alikeBelow = explained ? alike * branches.length : leaveMostFree();
    let total = 0;
    for (const branch of branches) {
      gaveUp ||= tree.work > maxWork;
      if (gaveUp) break;
      tree.place(branch);
      const layouts = count(weight * branch.ways, alikeBelow);
      tree.undo();
      for (const cell of branch.placement.cells) covering[cell] += layouts;
      total += layouts;
    }
    return total;
  };

  const layouts = count(candidates.pinnedWays, 1);
  for (const [cell, part] of lastShips.covering.entries()) covering[cell] += part;
  return gaveUp || !Number.isSafeInteger(layouts)
    ? undefined
    : { layouts, covering: symmetry.unfold(covering) };
}
