import { sum } from "d3-array";
import { TooMuchWork } from "../../fleet-error.ts";
import { enemyOf, type Side, type Strength } from "../../ship.ts";
import { fightKey } from "../../stats.ts";
import type { AttackGroup } from "./attack-group.ts";
import type { MarkovChain } from "./chain.ts";
import { DUEL_STATS, duel } from "./duel.ts";

/**
 * The state of the battle just after one of our ships has been destroyed. There is an entry for each number
 * of enemy losses and each state of the enemy's front ship, and a last entry for having won already.
 * `advance` fills it with the chances of being in each state, and `stepBack` with the chances of winning from
 * there.
 */
export type StateVector = Float64Array;

const STALEMATE = -(2 ** 31);
const UNKNOWN = STALEMATE + 1;
const MAX_VECTOR_ENTRIES = 12_000_000;
const WORK_PER_SECOND = 3e8;
/** The caches of first duels and transitions are emptied when together they exceed this many entries. */
const MOST_REMEMBERED = 20_000_000;
/** Making one entry of a cached table costs as much as reading this many entries. */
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
 * Works out a chosen team's exact chance to win, one ship at a time. `advance` goes forward from the first
 * ship, and `stepBack` goes backward from the last.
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
  readonly #firstDuels = new Map<string, Int32Array>();
  readonly #transitions = new Map<string, Transitions>();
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
   * Throws `TooMuchWork` if evaluating `ships` ships would take too long, or holding `vectors` state vectors
   * would take too much memory.
   */
  checkWork(ships: number, vectors = 2): void {
    const entries = this.enemySize * this.#states;
    const workPerShip =
      2 * entries + this.enemySize * (100 + 4 * this.chain.kinds[enemyOf(this.side)].length);
    if (
      vectors * entries > MAX_VECTOR_ENTRIES ||
      ships * workPerShip > this.chain.maxSeconds * WORK_PER_SECOND
    )
      throw new TooMuchWork("These teams are too large for exact scores. Try fewer ships.");
  }

  /** The chance of each state before our first ship fights. */
  opening(): StateVector {
    const { chain, enemy } = this;
    const side = enemyOf(this.side);
    const vector = this.#emptyVector();
    for (const first of typeof enemy === "number" ? chain.kinds[side] : [{ ...enemy[0], chance: 1 }])
      vector[chain.freshState(side, first)] += first.chance;
    return vector;
  }

  /** The win chances after our last ship: 1 in each state in which `winner` has won, and 0 in the others. */
  ending(winner = this.side): StateVector {
    return winner === this.side ? this.#emptyVector().fill(1, -1) : this.#emptyVector().fill(1, 0, -1);
  }

  /** The chance to win, given the chances of reaching each state (`before`) and winning from it (`after`). */
  join(before: StateVector, after: StateVector): number {
    let chance = 0;
    for (let index = 0; index < before.length; index++) chance += before[index] * after[index];
    this.work += before.length;
    return chance;
  }

  byLosses(vector: StateVector): number[] {
    return Array.from({ length: this.enemySize }, (_, losses) => sum(this.#row(vector, losses)));
  }

  /** The chance of each state after this ship has fought until it is destroyed or the battle is won. */
  advance(before: StateVector, ship: Strength): StateVector {
    const group = this.chain.groupOf(this.side, ship);
    const firstDuels = this.#firstDuelsOf(ship);
    const after = this.#emptyVector();
    let [standing, next] = [new Float64Array(group.defenses.length), new Float64Array(group.defenses.length)];
    for (let losses = 0; losses < this.enemySize; losses++) {
      const fallen = this.#row(after, losses);
      this.#applyFirstDuel(ship, firstDuels, this.#row(before, losses), fallen, next);
      const { holds, falls, stalemate } = this.#transitionsOf(group, losses);
      flow(holds.from, holds.to, holds.chance, standing, next);
      for (let place = 1; place < standing.length; place++) standing[place] += standing[place - 1];
      flow(falls.from, falls.to, falls.chance, standing, fallen);
      this.stalemate += stalemate * standing[standing.length - 1];
      [standing, next] = [next, standing.fill(0)];
      this.work += firstDuels.length + holds.to.length + falls.to.length;
    }
    after[after.length - 1] = standing.reduce((sum, part) => sum + part, before[before.length - 1]);
    return after;
  }

  /** The win chances just before this ship, given those just after it. */
  stepBack(after: StateVector, ship: Strength): StateVector {
    const group = this.chain.groupOf(this.side, ship);
    const firstDuels = this.#firstDuelsOf(ship);
    const victory = after[after.length - 1];
    const before = this.#emptyVector().fill(victory, -1);
    let [standing, next] = [
      new Float64Array(group.defenses.length),
      new Float64Array(group.defenses.length).fill(victory),
    ];
    for (let losses = this.enemySize - 1; losses >= 0; losses--) {
      const [holders, fallen] = [this.#row(before, losses), this.#row(after, losses)];
      for (let entry = 0; entry < firstDuels.length; entry++) {
        if (firstDuels[entry] === UNKNOWN) this.#fillFirstDuels(ship, firstDuels, entry >> 1);
        const outcome = firstDuels[entry];
        if (outcome !== STALEMATE)
          holders[entry >> 1] += (outcome >= 0 ? fallen[outcome] : next[~outcome]) / 2;
      }
      const { holds, falls } = this.#transitionsOf(group, losses);
      flow(falls.to, falls.from, falls.chance, fallen, standing);
      for (let place = standing.length - 1; place > 0; place--) standing[place - 1] += standing[place];
      flow(holds.to, holds.from, holds.chance, next, standing);
      [next, standing] = [standing, next.fill(0)];
      this.work += firstDuels.length + holds.to.length + falls.to.length;
    }
    return before;
  }

  /**
   * Applies this ship's first duel to `holders`, the chances of the enemy's states. Each chance is added to
   * `fallen` if our ship loses, and to `standing` if it wins.
   */
  #applyFirstDuel(
    ship: Strength,
    firstDuels: Int32Array,
    holders: Float64Array,
    fallen: Float64Array,
    standing: Float64Array,
  ): void {
    for (let state = 0; state < holders.length; state++) {
      if (holders[state] === 0) continue;
      if (firstDuels[2 * state] === UNKNOWN) this.#fillFirstDuels(ship, firstDuels, state);
      // Most duels end the same way whichever ship strikes first.
      const endings = firstDuels[2 * state] === firstDuels[2 * state + 1] ? 1 : 2;
      const chance = endings === 1 ? holders[state] : holders[state] / 2;
      for (let coin = 0; coin < endings; coin++) {
        const outcome = firstDuels[2 * state + coin];
        if (outcome >= 0) fallen[outcome] += chance;
        else if (outcome !== STALEMATE) standing[~outcome] += chance;
        else this.stalemate += chance;
      }
    }
  }

  /**
   * The results of this ship's first duel, with two entries for each enemy state: one for each coin result.
   * If our ship loses, the entry is the enemy's new state. If it wins, the entry is `~place` (so negative),
   * where `place` is our ship's new index in its attack group.
   */
  #firstDuelsOf(ship: Strength): Int32Array {
    const entries = 2 * this.#states;
    return this.#cached(this.#firstDuels, fightKey(ship, DUEL_STATS), () => [
      new Int32Array(entries).fill(UNKNOWN),
      entries,
    ]);
  }

  /**
   * Fills in one state's two entries in `firstDuels`. This is done only on demand, since a team's first ship
   * meets only undamaged enemies.
   */
  #fillFirstDuels(ship: Strength, firstDuels: Int32Array, state: number): void {
    const holder = this.#holders[state];
    for (let coin = 0; coin < 2; coin++) {
      const left = duel(holder, ship, coin === 0);
      if (left > 0) firstDuels[2 * state + coin] = holder.group.stateOf(left);
      else if (left < 0) firstDuels[2 * state + coin] = ~this.chain.groupOf(this.side, ship).placeOf(-left);
      else firstDuels[2 * state + coin] = STALEMATE;
    }
  }

  #transitionsOf(group: AttackGroup, losses: number): Transitions {
    const given = typeof this.enemy === "number" ? undefined : this.enemy[losses];
    return this.#cached(this.#transitions, `${group.attack} ${given && fightKey(given, DUEL_STATS)}`, () => {
      const [holds, falls] = [0, 1].map((): Edges => ({ from: [], to: [], chance: [] }));
      const stalemate = this.chain.movesOf(group, { holds: record(holds), falls: record(falls) }, given);
      return [{ holds, falls, stalemate }, 6 * (holds.to.length + falls.to.length)];
    });
  }

  #cached<Table>(known: Map<string, Table>, key: string, make: () => [Table, number]): Table {
    const table = known.get(key);
    if (table) return table;
    const [made, entries] = make();
    this.work += WORK_TO_MAKE * entries;
    this.#remembered += entries;
    if (this.#remembered > MOST_REMEMBERED) {
      for (const tables of [this.#firstDuels, this.#transitions]) tables.clear();
      this.#remembered = entries;
    }
    known.set(key, made);
    return made;
  }

  #row(vector: StateVector, losses: number): Float64Array {
    return vector.subarray(losses * this.#states, (losses + 1) * this.#states);
  }

  #emptyVector(): StateVector {
    return new Float64Array(this.enemySize * this.#states + 1);
  }
}
