import { REVEALS, type Rules, shipSquares, type View } from "@flotilla/engine";
import { isCrowded } from "../inference/belief.ts";
import { countPlacements } from "../simple/density.ts";
import type { BeliefState } from "./belief-state.ts";
import { type Batch, MOST_ROWS, type Network } from "./network.ts";
import { PLANNED_SHOT_FEATURES, SearchPlan } from "./search-plan.ts";
import { SURROUNDING_FEATURES, Surroundings } from "./surroundings.ts";
import { SIZE_CLASSES, sizeClassOf, Wounds } from "./wounds.ts";

/** The rounds of contest.ts to run for each of the three smallest unhit shapes, the slowest to find. */
const PLAN_ROUNDS = [10, 6, 4];
/** A shape gets a search plan only if its expected number of unhit ships is above this. */
const WORTH_A_PLAN = 0.02;
/** Caps a search's length in shots, so that a big board's features stay in the range seen in training. */
const LONG_SEARCH = 50;
/** The distance from the edge is capped here, for the same reason. */
const EDGE_DEPTHS = 3;

const forEachPlan = (names: readonly string[]): string[] =>
  PLAN_ROUNDS.flatMap((_, rank) => names.map((name) => name + (rank + 1)));

/** The features shared by every candidate shot of a move, in the order that `describe` writes them. */
const MOVE_FEATURES: readonly string[] = [
  ...["silent", "unnamed", "hitsNamed", "apart", "shaped", "salvo", "filled", "crowded"],
  ...["bestChance", "bestHunt", "bestFollowUp", "meanChance", "shipsUnhit", "shipsWounded"],
  ...["salvoLeft", "salvoHits"],
  ...forEachPlan(["unhit", "shortness", "searchLength"]),
];

/** The features of each shot. The first is also the base score, to which the network adds a correction. */
export const SHOT_FEATURES: readonly string[] = [
  ...["logChance", "chance", "aloneChance", "asHunt", "asFollowUp", "placements"],
  ...["woundedShare", "sinks", "hitsSought", ...SIZE_CLASSES.map((size) => `hits${size}`)],
  ...Array.from({ length: EDGE_DEPTHS }, (_, depth) => [`nearerEdge${depth}`, `furtherEdge${depth}`]).flat(),
  ...forEachPlan(PLANNED_SHOT_FEATURES),
  ...SURROUNDING_FEATURES,
];

export const FEATURES: readonly string[] = [...MOVE_FEATURES, ...SHOT_FEATURES];

/** Buffers that every move of every game reuses. */
const SHARED = new Float32Array(MOVE_FEATURES.length);
const ROWS = new Float32Array(MOST_ROWS * SHOT_FEATURES.length);

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** A view doesn't say how many of the shooter's own ships are afloat, so this assumes a full fleet. */
const shotsPerTurn = ({ turn, salvoSize, fleet }: Rules): number =>
  turn === "salvo" ? (salvoSize ?? fleet.length) : 1;

function describeRules(rules: Rules): number[] {
  const { sinking, sunkShip, hitShip } = REVEALS[rules.feedback];
  return [
    Number(!sinking),
    Number(sinking && !sunkShip),
    Number(hitShip),
    Number(!rules.touching),
    ratio(rules.shapes?.filter(Boolean).length ?? 0, rules.fleet.length),
    1 - 1 / shotsPerTurn(rules),
    Math.min(1, (3 * shipSquares(rules)) / (rules.rows * rules.cols) - 0.5),
    Number(isCrowded(rules)),
  ];
}

/** Turns each candidate shot into network inputs: numbers roughly from 0 to 1 that suit any board. */
export class Features {
  readonly plans: readonly SearchPlan[];
  readonly wounds: Wounds;
  readonly #surroundings: Surroundings;
  readonly #ofRules: readonly number[];
  readonly #isCrowded: boolean;
  /** Placement counts, as `density` uses. They pay only on a crowded board, where the belief is poor. */
  #placements: Float64Array | undefined;
  #mostPlacements = 1;

  constructor(readonly beliefState: BeliefState) {
    const { rules } = beliefState;
    this.plans = PLAN_ROUNDS.map((rounds) => new SearchPlan(rules, rounds));
    this.wounds = new Wounds(rules);
    this.#surroundings = new Surroundings(beliefState, this.plans);
    this.#ofRules = describeRules(rules);
    this.#isCrowded = isCrowded(rules);
  }

  /** A row of features for each shot worth considering. The next call overwrites them. */
  describe(view: View): Batch {
    const { belief, candidates, cells } = this.beliefState;
    const sought = belief.groups.filter(({ unhit }) => unhit > WORTH_A_PLAN);
    for (const [rank, plan] of this.plans.entries()) plan.update(sought[rank]);
    this.wounds.update(this.beliefState);
    this.#surroundings.update();
    if (this.#isCrowded) {
      const placements = countPlacements(candidates);
      this.#placements = placements;
      this.#mostPlacements = Math.max(1, ...cells.map((cell) => placements[cell]));
    }
    SHARED.set(this.#ofRules);
    SHARED.set(this.#describeMove(view), this.#ofRules.length);
    for (let index = 0; index < cells.length; index++)
      this.#describeShot(cells[index], index * SHOT_FEATURES.length);
    return { shared: SHARED, rows: ROWS.subarray(0, cells.length * SHOT_FEATURES.length) };
  }

  #describeMove({ rules, pending }: View): number[] {
    const { belief, bestChance, bestUnhit, bestWounded, meanChance, pendingHits } = this.beliefState;
    const shipsUnhit = belief.groups.reduce((sum, { unhit }) => sum + unhit, 0);
    const features = [
      bestChance,
      Math.min(1.5, 3 * bestUnhit),
      Math.min(1, bestWounded),
      2 * meanChance,
      Math.min(5, shipsUnhit) / 4,
      Math.min(3, this.wounds.ships) / 2,
      Math.min(1, (shotsPerTurn(rules) - 1 - pending.length) / 4),
      Math.min(1.5, pendingHits / 2),
    ];
    for (const plan of this.plans) {
      const { group } = plan;
      features.push(
        Math.min(2, group?.unhit ?? 0),
        group ? Math.min(1, 2 / group.ships.shape.size) : 0,
        Math.min(1, plan.length() / LONG_SEARCH),
      );
    }
    return features;
  }

  #describeShot(cell: number, start: number): void {
    const { beliefState, plans, wounds } = this;
    const { belief, rules } = beliefState;
    const chance = beliefState.chance(cell);
    let next = start;
    ROWS[next++] = Math.log(chance / beliefState.bestChance);
    ROWS[next++] = chance;
    ROWS[next++] = beliefState.aloneChance[cell] - belief.chance(cell);
    ROWS[next++] = ratio(belief.unhitChance[cell], beliefState.bestUnhit);
    ROWS[next++] = ratio(belief.woundedChance[cell], beliefState.bestWounded);
    ROWS[next++] = this.#placements ? this.#placements[cell] / this.#mostPlacements - 1 : 0;

    const sought = plans[0].group?.ships.shape;
    ROWS[next++] = Math.min(1, belief.woundedChance[cell] / chance);
    ROWS[next++] = Math.min(1, wounds.sinks[cell] / chance);
    ROWS[next++] = sought ? Math.min(1, wounds.bySize[sizeClassOf(sought)][cell] / chance) : 0;
    for (const ofSize of wounds.bySize) ROWS[next++] = Math.min(1, ofSize[cell] / chance);

    const row = Math.floor(cell / rules.cols);
    const col = cell - row * rules.cols;
    const down = Math.min(row, rules.rows - 1 - row);
    const across = Math.min(col, rules.cols - 1 - col);
    for (let depth = 0; depth < EDGE_DEPTHS; depth++) {
      ROWS[next++] = Number(Math.min(down, across) === depth);
      ROWS[next++] = Number(Math.max(down, across) === depth);
    }

    for (const plan of plans) {
      plan.describe(row, col, ROWS, next);
      next += PLANNED_SHOT_FEATURES.length;
    }
    this.#surroundings.describe(row, col, ROWS, next);
  }
}

/** Each shot's log chance, plus the network's correction for the shot's effect on the rest of the game. */
export function scoreShots(network: Pick<Network, "evaluate">, shots: Batch): number[] {
  return network
    .evaluate(shots)
    .map((correction, shot) => shots.rows[shot * SHOT_FEATURES.length] + correction);
}
