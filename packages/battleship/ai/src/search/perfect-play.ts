import type { Candidates } from "../inference/candidates.ts";
import type { Prior } from "../inference/prior.ts";
import { Symmetry } from "../inference/symmetry.ts";
import { EndingTable } from "./ending-table.ts";
import { listEndings } from "./endings.ts";
import { type Solution, Solver } from "./solver.ts";

/** The most endings, untried cells that could hold a ship, and units of work that `perfectPlay` accepts. */
export interface ProofLimits {
  readonly layouts: number;
  readonly cells: number;
  readonly work: number;
}

/** Enough to solve two ships on 4x4 from the first shot. Each further cell about doubles a proof's work. */
export const FULL_PROOF: ProofLimits = { layouts: 600, cells: 40, work: 120_000_000 };

/**
 * Solves a position. Returns the expected number of further misses with perfect play and every shot that
 * achieves it, or `undefined` if the position exceeds `limits`.
 */
export function perfectPlay(candidates: Candidates, prior: Prior, limits: ProofLimits): Solution | undefined {
  const endings = listEndings(candidates, prior, limits.layouts);
  if (!endings?.length) return undefined;
  const table = new EndingTable(candidates.rules, endings);
  const cover = (cell: number): number => endings.filter(({ cells }) => cells.includes(cell)).length;
  const live = [...table.tried.keys()].filter((cell) => !table.tried[cell]);
  if (live.length > limits.cells) return undefined;

  // A shot and its mirror image are equally good, unless the prior or a sunk ship breaks the symmetry.
  const symmetry =
    prior.placementWeights.size === 0 && candidates.pinned.length === 0
      ? new Symmetry(candidates)
      : undefined;
  const imagesOf = (cell: number): number[] => symmetry?.imagesOf(cell) ?? [cell];
  const distinct = live
    .filter((cell) => cell === Math.min(...imagesOf(cell)))
    .sort((a, b) => cover(b) - cover(a));
  const solution = new Solver(table, limits.work).solve(distinct);
  return solution && { misses: solution.misses, best: solution.best.flatMap(imagesOf) };
}
