import type { Side } from "../../ship.ts";

/**
 * The Markov chain's states in which the holder (the ship that won the last duel) has a given side and
 * attack. There is one state for each defense that the holder can have left.
 */
export class AttackGroup {
  /** In ascending order, once `settle` has been called. */
  readonly defenses: number[] = [];
  /** The index of the group's first state among all the states of its side. */
  first = 0;
  /** Maps a defense to its index in `defenses`. A sparse array is faster to read than a Map. */
  readonly #places: (number | undefined)[] = [];
  #explored = 0;

  constructor(
    readonly side: Side,
    readonly attack: number,
    /** The weakest enemy attack. One hit destroys any defense up to this, so those states are merged. */
    readonly oneHit: number,
  ) {}

  add(defenseLeft: number): void {
    const defense = Math.max(defenseLeft, this.oneHit);
    this.#places[defense] ??= this.defenses.push(defense) - 1;
  }

  /** The defenses added since the last call, in ascending order. */
  takeUnexplored(): number[] {
    const fresh = this.defenses.slice(this.#explored).sort((a, b) => a - b);
    this.#explored = this.defenses.length;
    return fresh;
  }

  settle(first: number): void {
    this.first = first;
    for (const [place, defense] of this.defenses.sort((a, b) => a - b).entries())
      this.#places[defense] = place;
  }

  /**
   * The index of this defense in `defenses`. An unknown defense gets 0: it arises only in a battle's last
   * duel, where only the winner matters.
   */
  placeOf(defenseLeft: number): number {
    return this.#places[Math.max(defenseLeft, this.oneHit)] ?? 0;
  }

  stateOf(defenseLeft: number): number {
    return this.first + this.placeOf(defenseLeft);
  }
}
