import type { Side } from "../../ship.ts";

/** The states in which a ship of one side and one attack holds the field: one for each defense that it can have left. */
export class AttackGroup {
  /** Rising, once the group is settled. */
  readonly defenses: number[] = [];
  /** The number of its first state, among those of its side. */
  first = 0;
  readonly #places = new Map<number, number>();
  #explored = 0;

  constructor(
    readonly side: Side,
    readonly attack: number,
    /** Any defense up to the weakest enemy attack falls to one hit, so those states are all alike. */
    readonly oneHit: number,
  ) {}

  add(defenseLeft: number): void {
    const defense = Math.max(defenseLeft, this.oneHit);
    if (!this.#places.has(defense)) this.#places.set(defense, this.defenses.push(defense) - 1);
  }

  /** The defenses added since the last call, rising. */
  takeUnexplored(): number[] {
    const fresh = this.defenses.slice(this.#explored).sort((a, b) => a - b);
    this.#explored = this.defenses.length;
    return fresh;
  }

  settle(first: number): void {
    this.first = first;
    for (const [place, defense] of this.defenses.sort((a, b) => a - b).entries())
      this.#places.set(defense, place);
  }

  /** A defense that was never added is reached only by a battle's last duel. Then just the side matters, so any place will do. */
  placeOf(defenseLeft: number): number {
    return this.#places.get(Math.max(defenseLeft, this.oneHit)) ?? 0;
  }

  stateOf(defenseLeft: number): number {
    return this.first + this.placeOf(defenseLeft);
  }
}
