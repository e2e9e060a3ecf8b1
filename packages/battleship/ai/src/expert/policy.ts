import type { Rules, View } from "@flotilla/engine";
import type { Candidates } from "../inference/candidates.ts";
import type { Prior } from "../inference/prior.ts";
import { EndingTable } from "../search/ending-table.ts";
import { listEndings } from "../search/endings.ts";
import { type ProofLimits, perfectPlay } from "../search/perfect-play.ts";
import { Playouts } from "../search/playouts.ts";
import { countPlacements } from "../simple/density.ts";
import { OpenCells } from "../simple/open-cells.ts";
import { BeliefState } from "./belief-state.ts";
import { Features, scoreShots } from "./features.ts";
import type { Network } from "./network.ts";
import type { OpeningBook } from "./opening-book.ts";

/** How many of the network's best shots the playouts compare. */
const SHOTS_SEARCHED = 4;
/** In playouts, the relative bonus for a cell that suits the search plan for the shortest unhit ship. */
const PLAN_BONUS = 0.3;
/** A shot this likely to hit has to be fired sooner or later, so playouts have nothing to compare. */
const SURE = 0.999;
const WORK_PER_PLAYOUT = 1500;

export interface Tactics {
  readonly network: Pick<Network, "evaluate">;
  /** Playouts (simulations to the end of the game) start once at most this many layouts remain. */
  readonly playouts: number;
  /** In a position within these limits, the policy solves the game and plays perfectly. */
  readonly proof?: ProofLimits;
  /** A book may be shared only between policies with the same rules, prior and tactics. */
  readonly book?: OpeningBook;
}

/**
 * Chooses the expert's shots from its belief, the network's scores and, once few layouts remain, a search.
 */
export class Policy {
  readonly #open: OpenCells;
  readonly #beliefState: BeliefState;
  readonly #features: Features;
  readonly #scores: Float64Array;

  constructor(
    readonly rules: Rules,
    seed: string,
    expect: (candidates: Candidates) => Prior,
    readonly tactics: Tactics,
  ) {
    this.#open = new OpenCells(rules, seed);
    this.#beliefState = new BeliefState(rules, expect);
    this.#features = new Features(this.#beliefState);
    this.#scores = new Float64Array(rules.rows * rules.cols);
  }

  aim(view: View): number {
    const [open, beliefState] = [this.#open, this.#beliefState];
    open.update(view);
    const book = view.pending.length === 0 ? this.tactics.book : undefined;
    const booked = book?.lookUp(view);
    if (booked) return open.firstOf(booked);
    if (!beliefState.update(view, (cell) => open.has(cell)))
      return open.best(countPlacements(beliefState.candidates));
    if (beliefState.cells.length === 0) return open.any();

    // If all the ships left have one square and may touch, finding one is no clue to another. No plan helps.
    if (this.rules.touching && beliefState.candidates.groups.every(({ shape }) => shape.size === 1))
      return open.best(beliefState.aloneChance);

    const leaders = this.#proveBest() ?? this.#chooseBest(view);
    book?.add(view, leaders);
    return open.firstOf(leaders);
  }

  /** Whether roughly `most` layouts or fewer remain. It is false for salvos, which the search can't play. */
  #hasFewLayouts(most = 0): boolean {
    const least = this.#beliefState.belief.groups.reduce(
      (product, { ships, unhit }) => product * ships.free.length ** unhit,
      1,
    );
    return this.rules.turn !== "salvo" && least <= most;
  }

  /** A proved best cell, if few layouts remain. Only one of any ties is returned, to keep the book small. */
  #proveBest(): readonly number[] | undefined {
    const { proof } = this.tactics;
    if (!proof || !this.#hasFewLayouts(proof.layouts)) return undefined;
    return perfectPlay(this.#beliefState.candidates, this.#beliefState.prior, proof)?.best.slice(0, 1);
  }

  #chooseBest(view: View): readonly number[] {
    const beliefState = this.#beliefState;
    const searches = beliefState.bestChance <= SURE && this.#hasFewLayouts(this.tactics.playouts);
    if (beliefState.cells.length === 1) return beliefState.cells;
    const scores = this.#scores.fill(Number.NEGATIVE_INFINITY);
    scoreShots(this.tactics.network, this.#features.describe(view)).forEach((score, index) => {
      scores[beliefState.cells[index]] = score;
    });
    return (searches ? this.#playOut() : undefined) ?? this.#open.leaders(scores);
  }

  #playOut(): readonly number[] | undefined {
    const { candidates, prior, cells } = this.#beliefState;
    const { playouts } = this.tactics;
    const endings = listEndings(candidates, prior, playouts);
    if (!endings?.length) return undefined;
    const scores = this.#scores;
    const rivals = cells.toSorted((a, b) => scores[b] - scores[a]).slice(0, SHOTS_SEARCHED);
    const favour = scores.map((_, cell) => 1 + PLAN_BONUS * this.#features.plans[0].kept(cell));
    const best = new Playouts(
      new EndingTable(this.rules, endings),
      favour,
      playouts * WORK_PER_PLAYOUT,
    ).choose(rivals);
    return best && [best.cell];
  }
}
