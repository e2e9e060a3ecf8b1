import { cellOf, type Rules, type Shot, shipSquares, type View } from "@flotilla/engine";
import { Belief } from "../inference/belief.ts";
import { type Candidates, findCandidates } from "../inference/candidates.ts";
import type { Prior } from "../inference/prior.ts";
import { countPlacements } from "../simple/density.ts";
import { OpenCells } from "../simple/open-cells.ts";
import { Endgame } from "./endgame.ts";
import { listEndings } from "./endgame-layouts.ts";
import { Features } from "./features.ts";
import type { Network } from "./network.ts";
import type { OpeningBook } from "./opening-book.ts";

/** How many of the network's best shots the endgame search compares. */
const SHOTS_SEARCHED = 4;
/** In its playouts, the search leans this much towards cells that suit the hunt for the shortest ship. */
const PLAN_BONUS = 0.3;
/** A shot this likely to hit has to be fired sooner or later, so there is nothing to search. */
const SURE = 0.999;
/** The shares of the board under ships between which the network fades out. */
const ROOMY = 0.25;
const CROWDED = 0.45;

/** Room for the features of each shot considered, used again by every move of every game. */
const OPTIONS: Float64Array[] = [];

export interface Tactics {
  /** Corrects each shot's log chance for what the shot does to the rest of the game. */
  readonly network: Pick<Network, "evaluateEach">;
  /** The endgame search starts once no more layouts than this remain. */
  readonly searchLayouts: number;
  /** To be shared only by gunners with the same rules, prior and tactics. */
  readonly book?: OpeningBook;
}

/** The network learned to search open water, and misleads where there is little of it. */
function trustInNetwork(rules: Rules): number {
  const filled = shipSquares(rules) / (rules.rows * rules.cols);
  return Math.max(0, Math.min(1, (CROWDED - filled) / (CROWDED - ROOMY)));
}

/** The expert's aim: a belief, a learned score for each shot, and a search once few layouts remain. */
export class Gunner {
  readonly #open: OpenCells;
  readonly #belief: Belief;
  readonly #features: Features;
  readonly #scores: Float64Array;
  readonly #trust: number;

  constructor(
    readonly rules: Rules,
    seed: string,
    readonly prior: Prior,
    readonly tactics: Tactics,
  ) {
    this.#open = new OpenCells(rules, seed);
    this.#belief = new Belief(rules);
    this.#features = new Features(this.#belief);
    this.#scores = new Float64Array(rules.rows * rules.cols);
    this.#trust = trustInNetwork(rules);
  }

  aim(view: View): number {
    const open = this.#open;
    open.update(view);
    const book = view.pending.length === 0 ? this.tactics.book : undefined;
    const booked = book?.lookUp(view);
    if (booked) return open.firstOf(booked);

    const known = findCandidates(view);
    if (!this.#belief.update(known, this.prior)) return open.best(countPlacements(known));
    const candidates = view.pending.length > 0 ? this.#assumeMisses(view, known) : known;

    this.#features.chooseCells((cell) => open.has(cell));
    const isEndgame = this.#isEndgame();
    const { cells } = this.#features;
    const isObvious = cells.length === 1 && (!isEndgame || this.#belief.chance(cells[0]) > SURE);
    const leaders = isObvious ? cells : open.leaders(this.#score(candidates));
    if (isEndgame) return this.#search(candidates, open.firstOf(leaders));
    book?.add(view, leaders);
    return open.firstOf(leaders);
  }

  #score(candidates: Candidates): Float64Array {
    this.#features.update(candidates);
    this.#scores.fill(Number.NEGATIVE_INFINITY);
    const options = this.#features.describeAll(OPTIONS);
    this.tactics.network.evaluateEach(options).forEach((correction, index) => {
      this.#scores[this.#features.cells[index]] = options[index][0] + this.#trust * correction;
    });
    return this.#scores;
  }

  /** Spreads a salvo out, by aiming as if its earlier long shots had already missed. */
  #assumeMisses({ rules, shots, pending }: View, known: Candidates): Candidates {
    const misses = pending
      .filter((square) => this.#belief.chance(cellOf(rules, square)) < 0.5)
      .map(({ row, col }): Shot => ({ row, col, outcome: "miss" }));
    const assumed = findCandidates({ rules, shots: [...shots, ...misses] });
    if (this.#belief.update(assumed, this.prior)) return assumed;
    this.#belief.update(known, this.prior);
    return known;
  }

  /** The search plays one shot at a time, so it has nothing to say about a salvo. */
  #isEndgame(): boolean {
    const leastLayouts = this.#belief.groups.reduce(
      (product, { ships, unhit }) => product * ships.free.length ** unhit,
      1,
    );
    return this.rules.turn !== "salvo" && leastLayouts <= this.tactics.searchLayouts;
  }

  #search(candidates: Candidates, best: number): number {
    if (this.#belief.chance(best) > SURE) return best;
    const endings = listEndings(candidates, this.prior, this.tactics.searchLayouts);
    if (!endings?.length) return best;

    const scores = this.#scores;
    const rivals = this.#features.cells.toSorted((a, b) => scores[b] - scores[a]).slice(0, SHOTS_SEARCHED);
    const favour = this.#features.plans[0].keptAtLast.map((kept) => 1 + PLAN_BONUS * kept);
    return new Endgame(this.rules, endings, favour).choose([best, ...rivals]);
  }
}
