import { addUnder, type Rules, shipSquares, TELLS, type View } from "@flotilla/engine";
import { type GroupBelief, isCrowded } from "../inference/belief.ts";
import { hitsUnder } from "../inference/candidates.ts";

import { SearchPlan } from "./search-plan.ts";
import type { Sight } from "./sight.ts";
import { SURROUNDING_FEATURES, Surroundings } from "./surroundings.ts";

const RULE_FEATURES = ["silent", "unnamed", "hitsNamed", "apart", "shaped", "salvo", "filled"];
const MOVE_FEATURES = [
  "bestChance",
  "bestHunt",
  "shipsUnhit",
  "shipsWounded",
  "crowding",
  "salvoLeft",
  "salvoHits",
];
const PLAN_FEATURES = ["unhit", "shortness", "searchLength"];
const SHOT_FEATURES = [
  "chance",
  "aloneChance",
  "woundedShare",
  "asFollowUp",
  "asHunt",
  "sinks",
  "hitsShortest",
];
const PLANNED_SHOT_FEATURES = ["density", "keptAtFirst", "keptAtLast"];

const forBothPlans = (names: readonly string[]): string[] =>
  [1, 2].flatMap((plan) => names.map((name) => name + plan));

/** In the order written. The first is also the score that the network corrects. */
export const FEATURE_NAMES: readonly string[] = [
  "logChance",
  ...SHOT_FEATURES,
  ...forBothPlans(PLANNED_SHOT_FEATURES),
  ...SURROUNDING_FEATURES,
  ...RULE_FEATURES,
  ...MOVE_FEATURES,
  ...forBothPlans(PLAN_FEATURES),
];

/** The features from here on are the same for every shot of a move. */
const FIRST_SHARED = FEATURE_NAMES.indexOf(RULE_FEATURES[0]);

/** A ship this unlikely to be still unhit isn't worth planning a search for. */
const WORTH_A_PLAN = 0.02;
/** Longer searches, on big boards, look alike to the network. */
const LONG_SEARCH = 50;

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

function describeRules(rules: Rules): number[] {
  const { sinking, sunkShip, hitShip } = TELLS[rules.feedback];
  return [
    Number(!sinking),
    Number(sinking && !sunkShip),
    Number(hitShip),
    Number(!rules.touching),
    ratio(rules.shapes?.filter(Boolean).length ?? 0, rules.fleet.length),
    rules.turn === "salvo" ? 1 - 1 / (rules.salvoSize ?? rules.fleet.length) : 0,
    (3 * shipSquares(rules)) / (rules.rows * rules.cols) - 0.5,
  ];
}

/** Describes the shots worth considering, in numbers near 0 to 1 that mean the same on any board. */
export class Features {
  /** Searches for the two smallest kinds of ship still unhit, which are the slowest to find. */
  readonly plans: readonly [SearchPlan, SearchPlan];
  #sought: readonly (GroupBelief | undefined)[] = [];
  readonly #ofRules: readonly number[];
  /** For each cell, the chance that a shot sinks a ship, and that it hits a wounded ship of the smallest kind. */
  readonly #sinks: Float64Array;
  readonly #shortestWounded: Float64Array;
  /** Only on a crowded board do they repay their time. */
  readonly #surroundings: Surroundings | undefined;

  constructor(readonly sight: Sight) {
    const { rules } = sight;
    this.plans = [new SearchPlan(rules), new SearchPlan(rules)];
    this.#ofRules = describeRules(rules);
    this.#surroundings = isCrowded(rules) ? new Surroundings(sight) : undefined;
    this.#sinks = new Float64Array(rules.rows * rules.cols);
    this.#shortestWounded = new Float64Array(rules.rows * rules.cols);
  }

  /** The features of each shot in sight, written over the rows of `room`, which grows as needed. */
  describeAll(view: View, room: Float64Array[]): Float64Array[] {
    this.#sought = this.sight.belief.groups.filter(({ unhit }) => unhit > WORTH_A_PLAN);
    this.plans[0].update(this.#sought[0]);
    this.plans[1].update(this.#sought[1]);
    const shared = Float64Array.from(this.#describeMove(view));
    this.#surroundings?.update();
    return this.sight.cells.map((cell, index) => {
      room[index] ??= new Float64Array(FEATURE_NAMES.length);
      this.#describeShot(cell, room[index]);
      room[index].set(shared, FIRST_SHARED);
      return room[index];
    });
  }

  #describeMove({ rules, pending }: View): number[] {
    const { belief, candidates, bestChance, bestUnhit, meanChance, pendingHits } = this.sight;
    this.#sinks.fill(0);
    this.#shortestWounded.fill(0);
    let [shipsUnhit, shipsWounded] = [0, 0];
    for (const group of belief.groups) {
      shipsUnhit += group.unhit;
      const { covering, hull } = group.ships;
      for (let index = 0; index < covering.length; index++) {
        const chance = group.coveringChance[index];
        const untried = hull.size - hitsUnder(covering[index], candidates);
        if (untried > 0) shipsWounded += chance;
        if (untried === 1) addUnder(covering[index], this.#sinks, chance);
        if (group === this.#sought[0]) addUnder(covering[index], this.#shortestWounded, chance);
      }
    }
    const salvo = rules.turn === "salvo" ? (rules.salvoSize ?? rules.fleet.length) : 1;
    const features = [
      ...this.#ofRules,
      bestChance,
      Math.min(1.5, 3 * bestUnhit),
      Math.min(5, shipsUnhit) / 4,
      Math.min(3, shipsWounded) / 2,
      2 * meanChance,
      Math.min(1.5, (salvo - 1 - pending.length) / 4),
      Math.min(1.5, pendingHits / 2),
    ];
    for (const [rank, { length }] of this.plans.entries()) {
      const group = this.#sought[rank];
      features.push(
        Math.min(2, group?.unhit ?? 0),
        group ? Math.min(1, 2 / group.ships.hull.size) : 0,
        Math.min(1, length / LONG_SEARCH),
      );
    }
    return features;
  }

  #describeShot(cell: number, into: Float64Array): void {
    const { sight, plans } = this;
    const { belief } = sight;
    const chance = sight.chance(cell);
    let next = 0;
    into[next++] = Math.log(chance / sight.bestChance);
    into[next++] = chance;
    into[next++] = sight.aloneChance[cell] - belief.chance(cell);
    into[next++] = Math.min(1, belief.woundedChance[cell] / chance);
    into[next++] = ratio(belief.woundedChance[cell], sight.bestWounded);
    into[next++] = ratio(belief.unhitChance[cell], sight.bestUnhit);
    into[next++] = Math.min(1, this.#sinks[cell] / chance);
    into[next++] = Math.min(1, this.#shortestWounded[cell] / chance);

    for (let rank = 0; rank < plans.length; rank++) {
      const plan = plans[rank];
      into[next++] = ratio(this.#sought[rank]?.density[cell] ?? 0, plan.peak);
      into[next++] = plan.keptAtFirst[cell];
      into[next++] = plan.keptAtLast[cell];
    }
    if (this.#surroundings) this.#surroundings.describe(cell, into, next);
    else for (; next < FIRST_SHARED; next++) into[next] = 0;
  }
}
