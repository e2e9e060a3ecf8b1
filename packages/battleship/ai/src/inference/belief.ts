import {
  addUnder,
  Footprint,
  type IndexedPlacement,
  kindsOf,
  type Rules,
  shipSquares,
} from "@flotilla/engine";
import type { Candidates, ShipGroup } from "./candidates.ts";
import { explainHits } from "./explain-hits.ts";

import { type Prior, UNIFORM_PRIOR } from "./prior.ts";
import { type TouchTests, touchTestsFor } from "./touch-tests.ts";

/** A floor on a placement's chance of avoiding a ship, so that the approximation never rules one out. */
const LEAST_ROOM = 1e-3;
/** If the prior's `touchWeight` is below this, ships are treated as if they may not touch. */
const SPACED = 0.4;

const CROWDED_SHARE = 0.2;

/** Whether the board is so crowded that treating ships as independent is a poor approximation. */
export function isCrowded(rules: Rules): boolean {
  return !rules.touching || shipSquares(rules) > CROWDED_SHARE * rules.rows * rules.cols;
}

/** The belief about one group. Each "chance" is an expected number of ships, so a sum can exceed 1. */
export class GroupBelief {
  ships!: ShipGroup;
  /** How many of the group's ships are expected to be still unhit. */
  unhit = 0;
  /** The chance of each placement in `ships.free`. `coveringChance` is the same for `ships.covering`. */
  readonly freeChance: Float64Array;
  readonly coveringChance: Float64Array;
  /** For each cell, the chance that an unhit ship of the group lies there. */
  readonly density: Float64Array;
  readonly footprint: Footprint;
  /** For each placement in `ships.free`, its chance of avoiding the other ships if they are all unhit. */
  readonly room: Float64Array;

  constructor(rules: Rules) {
    const mostPlacements =
      Math.max(...kindsOf(rules).map(({ orientations }) => orientations.length)) * rules.rows * rules.cols;
    this.freeChance = new Float64Array(mostPlacements);
    this.coveringChance = new Float64Array(mostPlacements);
    this.room = new Float64Array(mostPlacements);
    this.density = new Float64Array(rules.rows * rules.cols);
    this.footprint = new Footprint(rules);
  }
}

/**
 * A fast approximation of the posterior. It sums exactly over the ways to assign the hits to ships. Each
 * placement is weighted by its chance of avoiding each other ship, as if those ships were independent. One
 * instance is reused for every move, since allocating its arrays would cost more than filling them.
 */
export class Belief {
  groups: readonly GroupBelief[] = [];
  /** For each cell, the chance of an unhit ship. `woundedChance` is the same for ships already hit. */
  readonly unhitChance: Float64Array;
  readonly woundedChance: Float64Array;
  readonly #pool: GroupBelief[] = [];
  readonly #wounded: Footprint;
  #prior = UNIFORM_PRIOR;
  #keepsDistance = false;
  /** How strongly a ship keeps others out of the squares around it, from 0 to 1. */
  #repulsion = 1;

  constructor(readonly rules: Rules) {
    this.unhitChance = new Float64Array(rules.rows * rules.cols);
    this.woundedChance = new Float64Array(rules.rows * rules.cols);
    this.#wounded = new Footprint(rules);
  }

  /** The chance of a ship on an untried cell. */
  chance(cell: number): number {
    return Math.min(1, this.unhitChance[cell] + this.woundedChance[cell]);
  }

  /** Returns false, and is left unusable, if there are no ways to assign the hits to ships, or too many. */
  update(candidates: Candidates, prior: Prior = UNIFORM_PRIOR): boolean {
    const { touching } = this.rules;
    this.#prior = prior;
    this.#keepsDistance = !touching || prior.touchWeight < SPACED;
    this.#repulsion = touching && this.#keepsDistance ? 1 - prior.touchWeight : 1;
    this.groups = candidates.groups.map((ships, index) => {
      this.#pool[index] ??= new GroupBelief(this.rules);
      this.#pool[index].ships = ships;
      return this.#pool[index];
    });
    const touchTests = prior.touchWeight === 1 ? undefined : touchTestsFor(candidates);
    for (const group of this.groups) this.#weighAlone(group, touchTests);
    const freeTotal = this.groups.map((group) => this.#weighTogether(group));
    const covering = this.groups.map((group) => group.coveringChance);
    if (!explainHits(candidates, { covering, freeTotal })) return false;
    this.#spreadWounded();
    this.#spreadUnhit(candidates.hits.length > 0);
    return true;
  }

  #addToFootprint(footprint: Footprint, placement: IndexedPlacement, chance: number): void {
    if (this.#keepsDistance) footprint.addArea(placement.halo, chance * this.#repulsion);
    else footprint.addShip(placement, chance);
  }

  /** Writes each placement's prior weight into `weights`, and returns their sum. */
  #priorWeights(
    placements: readonly IndexedPlacement[],
    weights: Float64Array,
    touches?: (placement: IndexedPlacement) => boolean,
  ): number {
    const habits = placements.length > 0 ? this.#prior.placementWeights.get(placements[0].shape) : undefined;
    if (!habits && !touches) {
      weights.fill(1, 0, placements.length);
      return placements.length;
    }
    let total = 0;
    for (let index = 0; index < placements.length; index++) {
      const placement = placements[index];
      weights[index] =
        (habits ? habits[placement.index] : 1) * (touches?.(placement) ? this.#prior.touchWeight : 1);
      total += weights[index];
    }
    return total;
  }

  /** Sets the prior weights, and the `footprint` that an unhit ship of the group would have on its own. */
  #weighAlone({ ships, freeChance, coveringChance, footprint }: GroupBelief, touchTests?: TouchTests): void {
    this.#priorWeights(ships.covering, coveringChance, touchTests?.touchesAnother);
    const scale = 1 / this.#priorWeights(ships.free, freeChance, touchTests?.touchesAny);
    footprint.clear();
    for (let index = 0; index < ships.free.length; index++) {
      this.#addToFootprint(footprint, ships.free[index], freeChance[index] * scale);
    }
  }

  /**
   * Works out each placement's chance of avoiding the other ships. It stores that in `room` for a free
   * placement, and multiplies it into `coveringChance` otherwise. Returns the sum of `freeChance` × `room`.
   */
  #weighTogether(group: GroupBelief): number {
    const { ships, freeChance, coveringChance, room } = group;
    room.fill(1, 0, ships.free.length);
    for (const other of this.groups) {
      const rivals = other.ships.free.length > 0 ? other.ships.count - Number(other === group) : 0;
      if (rivals === 0) continue;
      discount(room, ships.free, other.footprint, rivals);
      discount(coveringChance, ships.covering, other.footprint, rivals);
    }
    let total = 0;
    for (let index = 0; index < ships.free.length; index++) total += freeChance[index] * room[index];
    return total;
  }

  #spreadWounded(): void {
    this.woundedChance.fill(0);
    this.#wounded.clear();
    for (const group of this.groups) {
      const { covering, count, free } = group.ships;
      const wounded = spread(covering, group.coveringChance, 1, this.woundedChance);
      group.unhit = free.length > 0 ? Math.max(0, count - wounded) : 0;
      for (let index = 0; index < covering.length; index++) {
        this.#addToFootprint(this.#wounded, covering[index], group.coveringChance[index]);
      }
    }
  }

  #spreadUnhit(anyWounded: boolean): void {
    const shipsAfloat = this.groups.reduce(
      (sum, { ships }) => sum + (ships.free.length > 0 ? ships.count : 0),
      0,
    );
    const shipsUnhit = this.groups.reduce((sum, { unhit }) => sum + unhit, 0);
    this.unhitChance.fill(0);
    for (const { ships, unhit, freeChance, room, density } of this.groups) {
      // `room` assumes that all the other ships are unhit, so it is applied only in proportion to the
      // fraction that are. The ships that have been hit are allowed for separately, through `#wounded`.
      const rivalsUnhit = shipsAfloat > 1 ? (shipsUnhit - unhit / ships.count) / (shipsAfloat - 1) : 0;
      let total = 0;
      for (let index = 0; index < ships.free.length; index++) {
        freeChance[index] *= 1 - rivalsUnhit + rivalsUnhit * room[index];
        if (anyWounded) freeChance[index] *= Math.max(LEAST_ROOM, 1 - this.#wounded.meets(ships.free[index]));
        total += freeChance[index];
      }
      density.fill(0);
      spread(ships.free, freeChance, total > 0 ? unhit / total : 0, density);
      for (let cell = 0; cell < density.length; cell++) this.unhitChance[cell] += density[cell];
    }
  }
}

/**
 * Multiplies each placement's weight by its chance of avoiding `rivals` ships, each of which is distributed
 * as `footprint` describes.
 */
function discount(
  weights: Float64Array,
  placements: readonly IndexedPlacement[],
  footprint: Footprint,
  rivals: number,
): void {
  for (let index = 0; index < placements.length; index++) {
    const room = Math.max(LEAST_ROOM, 1 - footprint.meets(placements[index]));
    weights[index] *= rivals === 1 ? room : rivals === 2 ? room * room : room ** rivals;
  }
}

/** Scales the placements' chances in place, adds each to its cells, and returns their sum. */
function spread(
  placements: readonly IndexedPlacement[],
  chances: Float64Array,
  scale: number,
  cellChances: Float64Array,
): number {
  let total = 0;
  for (let index = 0; index < placements.length; index++) {
    const chance = chances[index] * scale;
    chances[index] = chance;
    addUnder(placements[index], cellChances, chance);
    total += chance;
  }
  return total;
}
