import type { Belief, GroupBelief } from "../inference/belief.ts";
import { type Candidates, hitsUnder } from "../inference/candidates.ts";
import { FollowUp } from "./follow-up.ts";
import { SearchPlan } from "./search-plan.ts";
import { VertexCover } from "./vertex-cover.ts";

const SEARCH_FEATURES = [
  "density",
  "regret",
  "keptAtFirst",
  "keptAtLast",
  "unhit",
  "shortness",
  "shotsToFind",
];

/** In the order that `describeAll` writes them. The search features come once for each of the two plans. */
export const FEATURE_NAMES: readonly string[] = [
  ...["logChance", "chance", "woundedShare", "asFollowUp", "asHunt", "sinks", "hitsShortest", "inCover"],
  ...["likelierWay", "otherWay", "allWays", "bestChance", "bestHunt", "shipsUnhit", "shipsWounded"],
  ...SEARCH_FEATURES,
  ...SEARCH_FEATURES,
];
export const FEATURE_COUNT = FEATURE_NAMES.length;

/** A ship this unlikely to be still unhit isn't worth planning a search for. */
const WORTH_A_PLAN = 0.02;
/** A cell is considered if it comes this near the best cell, in chance or as a hunting shot. */
const NEAR_BEST_CHANCE = 0.5;
const NEAR_BEST_HUNT = 0.7;
/** The network has seen searches up to about this long. Longer ones, on big boards, look alike to it. */
const LONG_SEARCH = 25;

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** Describes the shots worth considering, in numbers near 0 to 1 that mean the same on any board. */
export class Features {
  /** The cells worth considering. */
  cells: number[] = [];
  /** Searches for the two shortest kinds of ship still unhit, which are the slowest to find. */
  readonly plans: readonly [SearchPlan, SearchPlan];
  bestChance = 0;
  #bestUnhit = 0;
  #bestWounded = 0;
  #shipsUnhit = 0;
  #shipsWounded = 0;
  #sought: readonly (GroupBelief | undefined)[] = [];
  readonly #cover: VertexCover;
  readonly #followUp: FollowUp;
  /** For each cell, the chance that a shot sinks a ship, and that it hits a wounded ship of the shortest kind. */
  readonly #sinks: Float64Array;
  readonly #shortestWounded: Float64Array;

  constructor(readonly belief: Belief) {
    const { rules } = belief;
    this.plans = [new SearchPlan(rules), new SearchPlan(rules)];
    this.#cover = new VertexCover(rules.rows * rules.cols);
    this.#followUp = new FollowUp(rules);
    this.#sinks = new Float64Array(rules.rows * rules.cols);
    this.#shortestWounded = new Float64Array(rules.rows * rules.cols);
  }

  /** Works out the features. Call after the belief has been updated with the same candidates. */
  update(candidates: Candidates): void {
    this.#sought = this.belief.groups.filter(({ unhit }) => unhit > WORTH_A_PLAN);
    const [shortest, second] = this.#sought;
    this.plans[0].update(shortest);
    this.plans[1].update(second);
    this.#cover.update(shortest?.ships.hull.size === 2 ? shortest.ships.free : []);
    this.#followUp.update(this.belief.groups);
    this.#surveyShips(candidates);
  }

  #surveyShips(candidates: Candidates): void {
    this.#sinks.fill(0);
    this.#shortestWounded.fill(0);
    this.#shipsUnhit = 0;
    this.#shipsWounded = 0;
    for (const group of this.belief.groups) {
      this.#shipsUnhit += group.unhit;
      const { covering } = group.ships;
      for (let index = 0; index < covering.length; index++) {
        const chance = group.coveringChance[index];
        const untried = group.ships.hull.size - hitsUnder(covering[index], candidates);
        if (untried > 0) this.#shipsWounded += chance;
        for (const cell of covering[index].cells) {
          if (untried === 1) this.#sinks[cell] += chance;
          if (group === this.#sought[0]) this.#shortestWounded[cell] += chance;
        }
      }
    }
  }

  /** Call after the belief has been updated. */
  chooseCells(isOpen: (cell: number) => boolean): void {
    const { belief } = this;
    const possible: number[] = [];
    this.bestChance = this.#bestUnhit = this.#bestWounded = 0;
    for (let cell = 0; cell < belief.unhitChance.length; cell++) {
      if (belief.chance(cell) === 0 || !isOpen(cell)) continue;
      possible.push(cell);
      this.bestChance = Math.max(this.bestChance, belief.chance(cell));
      this.#bestUnhit = Math.max(this.#bestUnhit, belief.unhitChance[cell]);
      this.#bestWounded = Math.max(this.#bestWounded, belief.woundedChance[cell]);
    }
    const hunting = this.bestChance < 0.9;
    this.cells = possible.filter(
      (cell) =>
        belief.chance(cell) >= NEAR_BEST_CHANCE * this.bestChance ||
        (hunting && belief.unhitChance[cell] > NEAR_BEST_HUNT * this.#bestUnhit),
    );
  }

  /** The features of a shot at each of `cells`, written over the rows of `room`, which grows as needed. */
  describeAll(room: Float64Array[]): Float64Array[] {
    return this.cells.map((cell, index) => {
      room[index] ??= new Float64Array(FEATURE_COUNT);
      this.#describe(cell, room[index]);
      return room[index];
    });
  }

  /** The first feature is also the score that the network corrects. */
  #describe(cell: number, into: Float64Array): void {
    const { belief, plans } = this;
    const chance = belief.chance(cell);
    let next = 0;
    into[next++] = Math.log(chance / this.bestChance);
    into[next++] = chance;
    into[next++] = Math.min(1, belief.woundedChance[cell] / chance);
    into[next++] = ratio(belief.woundedChance[cell], this.#bestWounded);
    into[next++] = ratio(belief.unhitChance[cell], this.#bestUnhit);
    into[next++] = Math.min(1, this.#sinks[cell] / chance);
    into[next++] = Math.min(1, this.#shortestWounded[cell] / chance);
    into[next++] = this.#cover.members[cell];
    const across = this.#followUp.across(cell);
    const down = this.#followUp.down(cell);
    into[next++] = (2 * Math.max(across, down)) / chance;
    into[next++] = (2 * Math.min(across, down)) / chance;
    into[next++] = this.#followUp.allWays(cell) / chance;
    into[next++] = this.bestChance;
    into[next++] = Math.min(1.5, 3 * this.#bestUnhit);
    into[next++] = Math.min(5, this.#shipsUnhit) / 4;
    into[next++] = Math.min(3, this.#shipsWounded) / 2;
    for (let rank = 0; rank < plans.length; rank++) {
      const group = this.#sought[rank];
      const plan = plans[rank];
      into[next++] = ratio(group?.density[cell] ?? 0, plan.peak);
      into[next++] = Math.min(1.5, plan.regret[cell] / 2);
      into[next++] = plan.keptAtFirst[cell];
      into[next++] = plan.keptAtLast[cell];
      into[next++] = Math.min(2, group?.unhit ?? 0);
      into[next++] = group ? Math.min(1, 2 / group.ships.hull.size) : 0;
      into[next++] = Math.min(1, plan.shotsToFind / LONG_SEARCH);
    }
  }
}
