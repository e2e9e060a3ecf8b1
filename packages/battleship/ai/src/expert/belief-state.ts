import { cellOf, type Rules, type Shot, type View } from "@flotilla/engine";
import { Belief } from "../inference/belief.ts";
import { type Candidates, findCandidates } from "../inference/candidates.ts";
import { type Prior, UNIFORM_PRIOR } from "../inference/prior.ts";

/** A cell is considered if its chance is this share of the best. `HUNT` counts only unhit ships. */
const NEAR_BEST_CHANCE = 0.5;
const NEAR_BEST_HUNT = 0.65;
/** A salvo's earlier shots are assumed to miss unless they are at least this likely to hit. */
const LIKELY = 0.5;
/**
 * Assuming that a salvo's earlier shots miss can rule out a cell beside them, though it may well hit. So
 * every cell keeps at least this share of its `aloneChance`.
 */
const FOLLOW_ON_SHARE = 0.5;

/**
 * Leaves out one-square ships while a larger ship may still be unhit. Any shot at open water searches for
 * them equally well, so they would only add noise to the plan for finding the larger ships.
 */
function withoutSingles(candidates: Candidates): Candidates {
  const { rules, groups } = candidates;
  if (!rules.touching || !rules.fleet.includes(1)) return candidates;
  const others = groups.filter(({ shape, covering }) => shape.size > 1 || covering.length > 0);
  return others.some(({ free }) => free.length > 0) ? { ...candidates, groups: others } : candidates;
}

/**
 * What the expert believes as it picks a shot, and the cells worth considering. Within a salvo, each shot is
 * judged on what it adds to the ones already picked.
 */
export class BeliefState {
  /** The belief, assuming that the salvo's earlier unlikely shots have missed. */
  readonly belief: Belief;
  candidates!: Candidates;
  prior = UNIFORM_PRIOR;
  /** For each cell, the chance of a hit, with no assumption about the salvo's other shots. */
  readonly aloneChance: Float64Array;
  cells: number[] = [];
  /** The highest chance among the cells that may still be fired at. */
  bestChance = 0;
  bestUnhit = 0;
  bestWounded = 0;
  meanChance = 0;
  /** The expected number of hits among the salvo's earlier shots. */
  pendingHits = 0;
  /** How many shots had been answered when `aloneChance` was worked out. */
  #answered = -1;

  constructor(
    readonly rules: Rules,
    /** Gives the prior, which may depend on the game so far. */
    readonly expect: (candidates: Candidates) => Prior,
  ) {
    this.belief = new Belief(rules);
    this.aloneChance = new Float64Array(rules.rows * rules.cols);
  }

  chance(cell: number): number {
    return Math.max(this.belief.chance(cell), FOLLOW_ON_SHARE * this.aloneChance[cell]);
  }

  /**
   * Updates the belief from the view. Returns false if there are too many unexplained hits, in which case
   * only `candidates` is valid.
   */
  update({ rules, shots, pending }: View, isOpen: (cell: number) => boolean): boolean {
    const { belief, aloneChance } = this;
    const believe = (answers: readonly Shot[]): boolean => {
      this.candidates = findCandidates({ rules, shots: answers });
      if (answers === shots) this.prior = this.expect(this.candidates);
      return belief.update(withoutSingles(this.candidates), this.prior);
    };
    if (pending.length === 0 || this.#answered !== shots.length) {
      if (!believe(shots)) return false;
      for (let cell = 0; cell < aloneChance.length; cell++) aloneChance[cell] = belief.chance(cell);
      this.#answered = shots.length;
    }
    this.pendingHits = pending.reduce((sum, square) => sum + aloneChance[cellOf(rules, square)], 0);
    if (pending.length > 0) {
      const misses = pending
        .filter((square) => aloneChance[cellOf(rules, square)] < LIKELY)
        .map(({ row, col }): Shot => ({ row, col, outcome: "miss" }));
      if (!believe([...shots, ...misses])) believe(shots);
    }
    this.#chooseCells(isOpen);
    return true;
  }

  #chooseCells(isOpen: (cell: number) => boolean): void {
    const { unhitChance, woundedChance } = this.belief;
    const possible: number[] = [];
    let [bestChance, bestUnhit, bestWounded, total] = [0, 0, 0, 0];
    for (let cell = 0; cell < unhitChance.length; cell++) {
      const chance = this.chance(cell);
      if (chance === 0 || !isOpen(cell)) continue;
      possible.push(cell);
      total += chance;
      if (chance > bestChance) bestChance = chance;
      if (unhitChance[cell] > bestUnhit) bestUnhit = unhitChance[cell];
      if (woundedChance[cell] > bestWounded) bestWounded = woundedChance[cell];
    }
    this.bestChance = bestChance;
    this.bestUnhit = bestUnhit;
    this.bestWounded = bestWounded;
    this.meanChance = total / (possible.length || 1);
    const isHunting = bestChance < 0.9 || this.rules.turn === "salvo";
    this.cells = possible.filter(
      (cell) =>
        this.chance(cell) >= NEAR_BEST_CHANCE * bestChance ||
        (isHunting && unhitChance[cell] > NEAR_BEST_HUNT * bestUnhit),
    );
  }
}
