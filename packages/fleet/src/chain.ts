import { duel } from "./duel.ts";
import { type BySide, bySide, enemyOf, type Rosters, type Side, type Strength } from "./ship.ts";

export const STALEMATE = -1;

/** A state of the battle between duels: the ship that holds the field, with the defense it has left. */
export interface Holder extends Strength {
  readonly side: Side;
}

/** The battle as a Markov chain. Each step is a duel between the holder and a fresh enemy ship. */
export interface Chain {
  readonly states: readonly Holder[];
  /** Each side's *kinds* of ship: the distinct strengths, with their shares of the roster. */
  readonly shares: BySide<readonly number[]>;
  /** The kind of each roster entry. */
  readonly kinds: BySide<readonly number[]>;
  /** For each kind, the state in which it holds the field undamaged. */
  readonly fresh: BySide<readonly number[]>;
  /** `next[state][2 * kind + coin]` is the state after a duel with that enemy kind, or `STALEMATE`. */
  readonly next: readonly Int32Array[];
}

/** Numbers distinct strengths in the order in which they first appear. */
class Numbering {
  readonly #byAttack = new Map<number, Map<number, number>>();

  numberOf(attack: number, defense: number, ifNew: number): number {
    let byDefense = this.#byAttack.get(attack);
    if (!byDefense) {
      byDefense = new Map();
      this.#byAttack.set(attack, byDefense);
    }
    const known = byDefense.get(defense);
    if (known === undefined) byDefense.set(defense, ifNew);
    return known ?? ifNew;
  }
}

function sortIntoKinds(roster: readonly Strength[]): {
  ships: Strength[];
  shares: number[];
  kinds: number[];
} {
  const numbering = new Numbering();
  const ships: Strength[] = [];
  const counts: number[] = [];
  const kinds = roster.map(({ attack, defense }) => {
    const kind = numbering.numberOf(attack, defense, ships.length);
    ships[kind] = { attack, defense };
    counts[kind] = (counts[kind] ?? 0) + 1;
    return kind;
  });
  return { ships, shares: counts.map((count) => count / roster.length), kinds };
}

function weakestAttack(roster: readonly Strength[]): number {
  return roster.reduce((least, { attack }) => (attack > 0 && (attack < least || !least) ? attack : least), 0);
}

export interface ChainLimits {
  /** The most duels that a battle can have. States that only longer battles reach are left out. */
  readonly duels: number;
  readonly maxEntries: number;
}

/** Returns nothing if `next` would pass `maxEntries` entries. */
export function buildChain(rosters: Rosters, { duels, maxEntries }: ChainLimits): Chain | undefined {
  const sorted = bySide((side) => sortIntoKinds(rosters[side]));
  const states: Holder[] = [];
  let entries = 0;
  const stateOf = bySide((side) => {
    const numbering = new Numbering();
    // Any defense up to the weakest enemy attack falls to one hit, so those states are all alike.
    const oneHit = weakestAttack(rosters[enemyOf(side)]);
    const rowLength = 2 * sorted[enemyOf(side)].ships.length;
    return (attack: number, defenseLeft: number): number => {
      const defense = Math.max(defenseLeft, oneHit);
      const state = numbering.numberOf(attack, defense, states.length);
      if (state === states.length) {
        states.push({ side, attack, defense });
        entries += rowLength;
      }
      return state;
    };
  });
  const fresh = bySide((side) =>
    sorted[side].ships.map(({ attack, defense }) => stateOf[side](attack, defense)),
  );

  const successors = (holder: Holder, isLastDuel: boolean): Int32Array => {
    const enemy = enemyOf(holder.side);
    const ownState = stateOf[holder.side];
    const enemyState = stateOf[enemy];
    const { ships } = sorted[enemy];
    const row = new Int32Array(2 * ships.length);
    for (let entry = 0; entry < row.length; entry++) {
      const challenger = ships[entry >> 1];
      const left = duel(holder, challenger, entry % 2 === 0);
      if (left === 0) row[entry] = STALEMATE;
      // After the last duel only the winner's side matters, so any state of that side will do.
      else if (isLastDuel) row[entry] = fresh[left > 0 ? holder.side : enemy][0];
      else row[entry] = left > 0 ? ownState(holder.attack, left) : enemyState(challenger.attack, -left);
    }
    return row;
  };

  const next: Int32Array[] = [];
  for (let depth = 1; next.length < states.length; depth++) {
    for (const reached = states.length; next.length < reached; ) {
      if (entries > maxEntries) return undefined;
      next.push(successors(states[next.length], depth >= duels));
    }
  }
  return {
    states,
    shares: bySide((side) => sorted[side].shares),
    kinds: bySide((side) => sorted[side].kinds),
    fresh,
    next,
  };
}
