import type { Strength } from "../../ship.ts";
import { countUpTo } from "../../sorted.ts";

/** An undamaged enemy that the holder may meet next, and the chance of meeting it. */
export interface Challenger extends Strength {
  readonly chance: number;
}

/**
 * Callbacks for how the duels end. A holder (the ship that won the last duel) is identified by its index in
 * the ascending list of defenses that is passed to `Encounter.fight`.
 */
export interface Outcomes {
  holds(holder: number, defenseLeft: number, chance: number): void;
  /** The challenger at index `kind` destroys each holder from `first` to `last`, and keeps `defenseLeft`. */
  falls(first: number, last: number, kind: number, defenseLeft: number, chance: number): void;
}

/**
 * Works out every duel between a list of challengers and holders that share one attack, without looping over
 * each pair. Two facts allow that. The damage that a winning holder takes doesn't depend on its defense. The
 * damage that a losing holder deals depends only on how many hits it survives.
 */
export class Encounter {
  readonly stalemate: number = 0;
  /**
   * The amounts of damage that a holder may take while destroying the next challenger, in ascending order,
   * and the chance of each.
   */
  readonly #damages: number[];
  readonly #chances: number[];

  constructor(
    readonly attack: number,
    readonly challengers: readonly Challenger[],
  ) {
    const chanceOf = new Map<number, number>();
    const add = (damage: number, chance: number): unknown =>
      chanceOf.set(damage, (chanceOf.get(damage) ?? 0) + chance);
    for (const challenger of challengers) {
      if (attack > 0) {
        const rounds = Math.ceil(challenger.defense / attack);
        add(challenger.attack * rounds, challenger.chance / 2);
        add(challenger.attack * (rounds - 1), challenger.chance / 2);
      } else if (challenger.attack === 0) this.stalemate += challenger.chance;
    }
    this.#damages = [...chanceOf.keys()].sort((a, b) => a - b);
    this.#chances = this.#damages.map((damage) => chanceOf.get(damage) as number);
  }

  fight(defenses: readonly number[], outcomes: Outcomes): void {
    const damages = this.#damages;
    for (let holder = 0; holder < defenses.length; holder++) {
      for (let index = 0; index < damages.length && damages[index] < defenses[holder]; index++)
        outcomes.holds(holder, defenses[holder] - damages[index], this.#chances[index]);
    }
    for (let kind = 0; kind < this.challengers.length; kind++) {
      const { attack, defense, chance } = this.challengers[kind];
      if (attack === 0) continue;
      if (this.attack === 0) outcomes.falls(0, defenses.length - 1, kind, defense, chance);
      else this.#fallTo(kind, defenses, outcomes);
    }
  }

  /**
   * Reports the duels that holders lose to one challenger. A holder lands `hits` blows if it falls in round
   * `hits` after striking first, or falls in the next round before it can strike.
   */
  #fallTo(kind: number, defenses: readonly number[], outcomes: Outcomes): void {
    const { attack, defense, chance } = this.challengers[kind];
    for (let hits = 0, first = 0; first < defenses.length; first = countUpTo(defenses, hits++ * attack)) {
      hits = Math.max(hits, Math.ceil(defenses[first] / attack) - 1);
      const left = defense - hits * this.attack;
      if (left <= 0) return;
      outcomes.falls(first, countUpTo(defenses, (hits + 1) * attack) - 1, kind, left, chance / 2);
    }
  }
}
