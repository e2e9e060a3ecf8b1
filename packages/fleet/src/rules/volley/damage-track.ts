import { sum } from "d3-array";
import { highestRoll, rollChances } from "../../dice.ts";
import { bonusAgainst } from "../../stats.ts";
import { hitDamage, type Profile } from "./profile.ts";
import type { Work } from "./work.ts";

const MAX_STATES = 100_000;
/** Building the tables uses maps and lists, so one operation costs this many of the steps in `Work`. */
const SETUP_COST = 30;

/** How one ship's fire in a round changes each state of a track, as a sparse upper triangular matrix. */
export interface Transitions {
  /** For each state, the chance that it doesn't change, and the chance that it does. */
  readonly stay: Float64Array;
  readonly leave: Float64Array;
  /** State s moves to `to[i]` with `chance[i]`, for i from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  readonly to: Int32Array;
  readonly chance: Float64Array;
  /** The furthest that any state can move. */
  readonly reach: number;
}

type Distribution = Map<number, number>;

function addChance(distribution: Distribution, value: number, chance: number): void {
  if (chance > 0) distribution.set(value, (distribution.get(value) ?? 0) + chance);
}

/** The chance of each number of hits that a ship scores in one round. */
function hitChances({ shots, accuracy }: Profile): number[] {
  const shotChances = rollChances(shots);
  const hits = new Array<number>(highestRoll(shots) + 1).fill(0);
  let binomial = [1];
  for (let fired = 0; fired < hits.length; fired++) {
    for (const [count, chance] of binomial.entries()) hits[count] += chance * (shotChances.get(fired) ?? 0);
    binomial = [...binomial, 0].map(
      (chance, count) => chance * (1 - accuracy) + (binomial[count - 1] ?? 0) * accuracy,
    );
  }
  return hits;
}

function packed(rows: readonly Distribution[]): Transitions {
  const [stay, leave] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  const starts = new Int32Array(rows.length + 1);
  const [to, chances]: number[][] = [[], []];
  let reach = 0;
  for (const [state, row] of rows.entries()) {
    for (const [next, chance] of row) {
      if (next === state) continue;
      to.push(next);
      chances.push(chance);
      leave[state] += chance;
      reach = Math.max(reach, next - state);
    }
    stay[state] = leave[state] > 0 ? (row.get(state) ?? 0) : 1;
    starts[state + 1] = to.length;
  }
  return { stay, leave, starts, to: Int32Array.from(to), chance: Float64Array.from(chances), reach };
}

/**
 * Every state of damage that one side can be in, numbered in the order in which they can occur. First comes a
 * state for each hit that the side can absorb, then each ship's possible hit points from full down, and last
 * the state in which every ship is destroyed. A hit never moves a side back along its track.
 */
export class DamageTrack {
  /** For each state, how many ships have been destroyed. */
  readonly lost: Int32Array;
  /** The index of the last state, in which every ship is destroyed. */
  readonly destroyed: number;
  /** Each enemy ship's fire for one round, in firing order. Ships of one roster line share an object. */
  readonly enemyFire: readonly Transitions[];
  /** Whether every hit moves exactly one state, as when each ship falls to any one hit. */
  isUniform = true;
  readonly #absorb: number;
  /** For each ship, its first state. */
  readonly #firstStates: number[] = [];
  /** For each roster line, maps the hit points that a ship can have left to their index, with full at 0. */
  readonly #levels = new Map<Profile, Map<number, number>>();

  constructor(
    readonly team: readonly Profile[],
    enemy: readonly Profile[],
    readonly work: Work,
  ) {
    const attackers = [...new Set(enemy)];
    const damages = new Map(attackers.map((attacker) => [attacker, this.#damagesBy(attacker)]));
    for (const target of new Set(team)) {
      const amounts = [...damages.values()].flatMap((byTarget) => [
        ...(byTarget.get(target) as Distribution).keys(),
      ]);
      this.#levels.set(target, this.#reachableLevels(target.hitPoints, new Set(amounts)));
    }
    this.#absorb = sum(team, ({ absorb }) => absorb);
    let states = this.#absorb;
    for (const ship of team) {
      this.#firstStates.push(states);
      states += this.#levelsOf(ship).size;
    }
    if (states > MAX_STATES) work.check(Number.POSITIVE_INFINITY);
    this.destroyed = states;
    this.lost = new Int32Array(states + 1).fill(team.length, states);
    for (const [ship, first] of this.#firstStates.entries())
      this.lost.fill(ship, first, this.#firstStates[ship + 1] ?? states);
    const fire = new Map(
      [...damages].map(([attacker, byTarget]) => [attacker, this.#fireOf(attacker, byTarget)]),
    );
    this.enemyFire = enemy.map((attacker) => fire.get(attacker) as Transitions);
  }

  #levelsOf(ship: Profile): Map<number, number> {
    return this.#levels.get(ship) as Map<number, number>;
  }

  /** For each of this side's roster lines, the chance of each amount of damage from one hit by `attacker`. */
  #damagesBy(attacker: Profile): Map<Profile, Distribution> {
    const { count, sides } = attacker.attack;
    this.work.spend((count * sides) ** 2);
    const rolls = attacker.accuracy > 0 ? rollChances(attacker.attack) : new Map<number, number>();
    const damagesTo = (target: Profile): Distribution => {
      this.work.spend(SETUP_COST * (1 + rolls.size));
      const bonus = bonusAgainst(attacker.ship, target.ship.type);
      const damages: Distribution = new Map();
      for (const [rolled, chance] of rolls)
        addChance(damages, Math.min(target.hitPoints, hitDamage(rolled, bonus, target.armor)), chance);
      return damages;
    };
    return new Map([...new Set(this.team)].map((target) => [target, damagesTo(target)]));
  }

  #reachableLevels(full: number, damages: ReadonlySet<number>): Map<number, number> {
    const levels = new Set([full]);
    for (const level of levels) {
      this.work.spend(levels.size > MAX_STATES ? Number.POSITIVE_INFINITY : SETUP_COST * damages.size);
      for (const damage of damages) if (damage < level) levels.add(level - damage);
    }
    return new Map([...levels].sort((a, b) => b - a).map((level, index) => [level, index]));
  }

  /** For each state, the chance of each state that one hit can lead to. */
  #oneHit(damagesByTarget: ReadonlyMap<Profile, Distribution>): Distribution[] {
    const rows = Array.from({ length: this.#absorb }, (_, state): Distribution => new Map([[state + 1, 1]]));
    for (const [index, ship] of this.team.entries()) {
      const [first, levels] = [this.#firstStates[index], this.#levelsOf(ship)];
      const damages = damagesByTarget.get(ship) as Distribution;
      this.work.spend(SETUP_COST * levels.size * damages.size);
      for (const level of levels.keys()) {
        const row: Distribution = new Map();
        for (const [damage, chance] of damages)
          addChance(row, first + (levels.get(level - damage) ?? levels.size), chance);
        rows.push(row);
      }
    }
    return [...rows, new Map([[this.destroyed, 1]])];
  }

  #fireOf(attacker: Profile, damagesByTarget: ReadonlyMap<Profile, Distribution>): Transitions {
    const oneHit = this.#oneHit(damagesByTarget);
    if (attacker.accuracy > 0)
      this.isUniform &&= oneHit.every(
        (row, state) => state === this.destroyed || (row.size === 1 && row.has(state + 1)),
      );
    const hits = attacker.accuracy > 0 ? hitChances(attacker) : [1];
    const rowFrom = (start: number): Distribution => {
      const row: Distribution = new Map();
      let afterHits: Distribution = new Map([[start, 1]]);
      for (const [count, chanceOfCount] of hits.entries()) {
        const next: Distribution = new Map();
        for (const [state, chance] of afterHits) {
          addChance(row, state, chanceOfCount * chance);
          if (count === hits.length - 1) continue;
          this.work.spend(SETUP_COST * (2 + oneHit[state].size));
          for (const [to, step] of oneHit[state]) addChance(next, to, chance * step);
        }
        afterHits = next;
      }
      return row;
    };
    return packed(oneHit.map((_, state) => rowFrom(state)));
  }
}
