import { type Chain, STALEMATE } from "../chain.ts";
import { enemyOf, type Side } from "../ship.ts";

/**
 * The moment between two of our ships. For each number of enemy losses and each enemy state it has
 * a chance (looking forward) or a chance to win from there (looking back). The last entry is victory.
 */
export type Front = Float64Array;

/** Sends one chosen ship at a time through the enemy's team, exactly, forwards or backwards. */
export class Gauntlet {
  /** Table entries read so far: a measure of work that doesn't depend on the clock. */
  work = 0;
  readonly #states: number;
  readonly #isOurs: Uint8Array;
  /** Where a state goes in a row of a front. If our ship holds the field, the enemy has one more loss. */
  readonly #landing: Int32Array;
  /** Scratch space for our ship's own states, by enemy losses. */
  readonly #alive: Float64Array;
  readonly #reachable = new Map<number, number[]>();

  constructor(
    readonly chain: Chain,
    readonly side: Side,
    /** For each place in the enemy's team, the kinds that may stand there, with their chances. */
    readonly enemy: readonly (readonly { kind: number; chance: number }[])[],
  ) {
    this.#states = chain.states.length;
    this.#isOurs = Uint8Array.from(chain.states, (state) => Number(state.side === side));
    this.#landing = Int32Array.from(this.#isOurs, (isOurs, state) => state + isOurs * this.#states);
    this.#alive = new Float64Array((enemy.length + 1) * this.#states);
  }

  /** Before our first ship. */
  opening(): Front {
    const front = this.#emptyFront();
    for (const { kind, chance } of this.enemy[0]) front[this.chain.fresh[enemyOf(this.side)][kind]] += chance;
    return front;
  }

  /** After our last ship: only a victory already won counts. */
  ending(): Front {
    return this.#emptyFront().fill(1, -1);
  }

  /** The chance to win, given what came before and what comes after. */
  join(before: Front, after: Front): number {
    let chance = 0;
    for (let index = 0; index < before.length; index++) chance += before[index] * after[index];
    this.work += before.length;
    return chance;
  }

  /** Where the battle stands once a ship of this kind has fought until it fell. */
  advance(before: Front, kind: number): Front {
    const states = this.#states;
    const { next } = this.chain;
    const landing = this.#landing;
    // It has a row more than a front, and holds our ship's own states until each has been fought on from.
    const field = new Float64Array((this.enemy.length + 1) * states);
    const fight = (outcomes: Int32Array, enemyKind: number, row: number, chance: number): void => {
      const heads = outcomes[2 * enemyKind];
      if (heads === STALEMATE) return;
      field[row + landing[heads]] += chance / 2;
      field[row + landing[outcomes[2 * enemyKind + 1]]] += chance / 2;
    };
    const ownStates = this.#statesOf(kind);
    for (let losses = 0; losses < this.enemy.length; losses++) {
      const arrivals = this.enemy[losses];
      const row = losses * states;
      for (let state = 0; state < states; state++) {
        if (before[row + state] > 0) fight(next[state], kind, row, before[row + state]);
      }
      for (const state of ownStates) {
        const standing = field[row + state];
        if (standing === 0) continue;
        field[row + state] = 0;
        for (let index = 0; index < arrivals.length; index++) {
          fight(next[state], arrivals[index].kind, row, standing * arrivals[index].chance);
        }
        this.work += 2 * arrivals.length;
      }
      this.work += 2 * states;
    }
    const victory = before.length - 1;
    field[victory] = field.subarray(victory).reduce((sum, part) => sum + part, before[victory]);
    return field.subarray(0, before.length);
  }

  /** The chances to win from just before a ship of this kind, given those from just after it. */
  retreat(after: Front, kind: number): Front {
    const [states, isOurs, alive] = [this.#states, this.#isOurs, this.#alive];
    const before = this.ending();
    alive.fill(1, -states);
    for (let losses = this.enemy.length - 1; losses >= 0; losses--) {
      const row = losses * states;
      const worth = (state: number, enemyKind: number): number => {
        let sum = 0;
        for (let entry = 2 * enemyKind; entry < 2 * enemyKind + 2; entry++) {
          const next = this.chain.next[state][entry];
          if (next !== STALEMATE) sum += isOurs[next] ? alive[row + states + next] : after[row + next];
        }
        return sum / 2;
      };
      for (let state = 0; state < states; state++)
        if (!isOurs[state]) before[row + state] = worth(state, kind);
      for (const state of this.#statesOf(kind)) {
        alive[row + state] = this.enemy[losses].reduce(
          (sum, next) => sum + next.chance * worth(state, next.kind),
          0,
        );
        this.work += 2 * this.enemy[losses].length;
      }
      this.work += 2 * states;
    }
    return before;
  }

  /** The states in which a ship of this kind could hold the field: those with its attack. */
  #statesOf(kind: number): number[] {
    const { states, fresh } = this.chain;
    const { attack } = states[fresh[this.side][kind]];
    const known =
      this.#reachable.get(attack) ??
      [...states.keys()].filter((state) => this.#isOurs[state] && states[state].attack === attack);
    this.#reachable.set(attack, known);
    return known;
  }

  #emptyFront(): Front {
    return new Float64Array(this.enemy.length * this.#states + 1);
  }
}
