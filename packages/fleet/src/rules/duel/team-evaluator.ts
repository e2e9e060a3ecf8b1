import { TooMuchWork } from "../../fleet-error.ts";
import { enemyOf, type Side, type Strength } from "../../ship.ts";
import { fightKey } from "../../stats.ts";
import type { AttackGroup } from "./attack-group.ts";
import type { MarkovChain } from "./chain.ts";
import { DUEL_STATS, duel } from "./duel.ts";

/**
 * The battle between one of our ships and the next. It has an entry for each number of enemy losses and each
 * state of the enemy's front ship, and a last entry for victory. Going forward the entries are the chances of
 * being there, and going backward the chances of winning from there.
 */
export type StateVector = Float64Array;

const STALEMATE = -(2 ** 31);
const UNKNOWN = STALEMATE + 1;
const MAX_FRONT_ENTRIES = 12_000_000;
const WORK_A_SECOND = 3e8;
/** Tables are remembered until they hold this many entries. */
const MOST_REMEMBERED = 20_000_000;
/** Making an entry of a table costs as much as reading this many. */
const WORK_TO_MAKE = 10;

interface Edges {
  readonly from: number[];
  readonly to: number[];
  readonly chance: number[];
}

/** The transitions of one of our attack groups against the next enemy, from `MarkovChain.movesOf`. */
interface Transitions {
  readonly holds: Edges;
  readonly falls: Edges;
  readonly stalemate: number;
}

function record(edges: Edges): (from: number, to: number, chance: number) => void {
  return (from, to, chance) => {
    edges.from.push(from);
    edges.to.push(to);
    edges.chance.push(chance);
  };
}

function flow(
  from: readonly number[],
  to: readonly number[],
  chance: readonly number[],
  source: Float64Array,
  target: Float64Array,
): void {
  for (let edge = 0; edge < chance.length; edge++) target[to[edge]] += chance[edge] * source[from[edge]];
}

/**
 * Works out a chosen team's exact chance, one ship at a time, from the first ship forward or from the last
 * backward.
 */
export class TeamEvaluator {
  /** Table entries read so far: a measure of work that doesn't depend on the clock. */
  work = 0;
  /** The total chance of a stalemate over every `advance` so far. */
  stalemate = 0;
  readonly enemySize: number;
  readonly #states: number;
  readonly #holders: readonly {
    readonly group: AttackGroup;
    readonly attack: number;
    readonly defense: number;
  }[];
  readonly #arrivals = new Map<string, Int32Array>();
  readonly #stands = new Map<string, Transitions>();
  #remembered = 0;

  constructor(
    readonly chain: MarkovChain,
    readonly side: Side,
    /** The enemy's team, or how many ships it draws at random. */
    readonly enemy: readonly Strength[] | number,
  ) {
    this.enemySize = typeof enemy === "number" ? enemy : enemy.length;
    this.#states = chain.states[enemyOf(side)];
    this.#holders = [...chain.groups[enemyOf(side)].values()].flatMap((group) =>
      group.defenses.map((defense) => ({ group, attack: group.attack, defense })),
    );
  }

  /**
   * Throws if evaluating this many ships would take too long, or keeping `fronts` state vectors would take
   * too much memory.
   */
  checkWork(ships: number, fronts = 2): void {
    const entries = this.enemySize * this.#states;
    const workAShip = 2 * entries + this.enemySize * (100 + 4 * this.chain.kinds[enemyOf(this.side)].length);
    if (fronts * entries > MAX_FRONT_ENTRIES || ships * workAShip > this.chain.maxSeconds * WORK_A_SECOND)
      throw new TooMuchWork("These teams are too large for exact scores. Try fewer ships.");
  }

  /** The chances before our first ship fights. */
  opening(): StateVector {
    const { chain, enemy } = this;
    const side = enemyOf(this.side);
    const front = this.#emptyFront();
    for (const first of typeof enemy === "number" ? chain.kinds[side] : [{ ...enemy[0], chance: 1 }])
      front[chain.freshState(side, first)] += first.chance;
    return front;
  }

  /** The win chances after our last ship: 1 in each state in which that side has won. */
  ending(winner = this.side): StateVector {
    return winner === this.side ? this.#emptyFront().fill(1, -1) : this.#emptyFront().fill(1, 0, -1);
  }

  /** The chance to win, given what came before and what comes after. */
  join(before: StateVector, after: StateVector): number {
    let chance = 0;
    for (let index = 0; index < before.length; index++) chance += before[index] * after[index];
    this.work += before.length;
    return chance;
  }

  byLosses(front: StateVector): number[] {
    return Array.from({ length: this.enemySize }, (_, losses) =>
      this.#row(front, losses).reduce((sum, part) => sum + part),
    );
  }

  /** The chances after this ship has fought until it is destroyed. */
  advance(before: StateVector, ship: Strength): StateVector {
    const group = this.chain.groupOf(this.side, ship);
    const arrivals = this.#arrivalsOf(ship);
    const after = this.#emptyFront();
    let [standing, next] = [new Float64Array(group.defenses.length), new Float64Array(group.defenses.length)];
    for (let losses = 0; losses < this.enemySize; losses++) {
      const fallen = this.#row(after, losses);
      this.#meet(ship, arrivals, this.#row(before, losses), fallen, next);
      const { holds, falls, stalemate } = this.#standOf(group, losses);
      flow(holds.from, holds.to, holds.chance, standing, next);
      for (let place = 1; place < standing.length; place++) standing[place] += standing[place - 1];
      flow(falls.from, falls.to, falls.chance, standing, fallen);
      this.stalemate += stalemate * standing[standing.length - 1];
      [standing, next] = [next, standing.fill(0)];
      this.work += arrivals.length + holds.to.length + falls.to.length;
    }
    after[after.length - 1] = standing.reduce((sum, part) => sum + part, before[before.length - 1]);
    return after;
  }

  /** The win chances just before this ship, given those just after it. */
  retreat(after: StateVector, ship: Strength): StateVector {
    const group = this.chain.groupOf(this.side, ship);
    const arrivals = this.#arrivalsOf(ship);
    const victory = after[after.length - 1];
    const before = this.#emptyFront().fill(victory, -1);
    let [standing, next] = [
      new Float64Array(group.defenses.length),
      new Float64Array(group.defenses.length).fill(victory),
    ];
    for (let losses = this.enemySize - 1; losses >= 0; losses--) {
      const [holders, fallen] = [this.#row(before, losses), this.#row(after, losses)];
      for (let entry = 0; entry < arrivals.length; entry++) {
        if (arrivals[entry] === UNKNOWN) this.#arrive(ship, arrivals, entry >> 1);
        const outcome = arrivals[entry];
        if (outcome !== STALEMATE)
          holders[entry >> 1] += (outcome >= 0 ? fallen[outcome] : next[~outcome]) / 2;
      }
      const { holds, falls } = this.#standOf(group, losses);
      flow(falls.to, falls.from, falls.chance, fallen, standing);
      for (let place = standing.length - 1; place > 0; place--) standing[place - 1] += standing[place];
      flow(holds.to, holds.from, holds.chance, next, standing);
      [next, standing] = [standing, next.fill(0)];
      this.work += arrivals.length + holds.to.length + falls.to.length;
    }
    return before;
  }

  /**
   * Applies this ship's first duel to the chances of the enemy's states. The results go to `fallen` if it
   * loses, and to `stands` if it wins.
   */
  #meet(
    ship: Strength,
    arrivals: Int32Array,
    holders: Float64Array,
    fallen: Float64Array,
    stands: Float64Array,
  ): void {
    for (let state = 0; state < holders.length; state++) {
      if (holders[state] === 0) continue;
      if (arrivals[2 * state] === UNKNOWN) this.#arrive(ship, arrivals, state);
      // Most duels end alike whoever fires first.
      const endings = arrivals[2 * state] === arrivals[2 * state + 1] ? 1 : 2;
      const chance = endings === 1 ? holders[state] : holders[state] / 2;
      for (let coin = 0; coin < endings; coin++) {
        const outcome = arrivals[2 * state + coin];
        if (outcome >= 0) fallen[outcome] += chance;
        else if (outcome !== STALEMATE) stands[~outcome] += chance;
        else this.stalemate += chance;
      }
    }
  }

  /**
   * For each enemy state and coin, the result of this ship's first duel: the enemy's new state if it loses,
   * or `~place` in its own group if it wins.
   */
  #arrivalsOf(ship: Strength): Int32Array {
    const entries = 2 * this.#states;
    return this.#recall(this.#arrivals, fightKey(ship, DUEL_STATS), () => [
      new Int32Array(entries).fill(UNKNOWN),
      entries,
    ]);
  }

  /**
   * Fills in one state's entries. They are worked out only when needed, since a team's first ship meets only
   * undamaged enemies.
   */
  #arrive(ship: Strength, arrivals: Int32Array, state: number): void {
    const holder = this.#holders[state];
    for (let coin = 0; coin < 2; coin++) {
      const left = duel(holder, ship, coin === 0);
      arrivals[2 * state + coin] =
        left > 0
          ? holder.group.stateOf(left)
          : left < 0
            ? ~this.chain.groupOf(this.side, ship).placeOf(-left)
            : STALEMATE;
    }
  }

  #standOf(group: AttackGroup, losses: number): Transitions {
    const given = typeof this.enemy === "number" ? undefined : this.enemy[losses];
    return this.#recall(this.#stands, `${group.attack} ${given && fightKey(given, DUEL_STATS)}`, () => {
      const [holds, falls] = [0, 1].map((): Edges => ({ from: [], to: [], chance: [] }));
      const stalemate = this.chain.movesOf(group, { holds: record(holds), falls: record(falls) }, given);
      return [{ holds, falls, stalemate }, 6 * (holds.to.length + falls.to.length)];
    });
  }

  #recall<Table>(known: Map<string, Table>, key: string, make: () => [Table, number]): Table {
    const table = known.get(key);
    if (table) return table;
    const [made, entries] = make();
    this.work += WORK_TO_MAKE * entries;
    this.#remembered += entries;
    if (this.#remembered > MOST_REMEMBERED) {
      for (const tables of [this.#arrivals, this.#stands]) tables.clear();
      this.#remembered = entries;
    }
    known.set(key, made);
    return made;
  }

  #row(front: StateVector, losses: number): Float64Array {
    return front.subarray(losses * this.#states, (losses + 1) * this.#states);
  }

  #emptyFront(): StateVector {
    return new Float64Array(this.enemySize * this.#states + 1);
  }
}
