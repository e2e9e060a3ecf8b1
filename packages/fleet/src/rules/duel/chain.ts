import { groups, min } from "d3-array";
import { TooMuchWork } from "../../fleet-error.ts";
import { MAX_SECONDS } from "../../progress.ts";
import {
  type BySide,
  bySide,
  enemyOf,
  inService,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  type Strength,
  totalCount,
} from "../../ship.ts";
import { fightKey } from "../../stats.ts";
import { AttackGroup } from "./attack-group.ts";
import { DUEL_STATS } from "./duel.ts";
import { type Challenger, Encounter } from "./encounter.ts";

/** A move is one transition of the chain. Each takes 16 bytes in a score table. */
const MAX_MOVES = 15_000_000;
const MOVES_PER_SECOND = 15_000_000;
const MAX_STATES = 1_000_000;
/** Working out one group's duels with one kind of enemy takes about as long as this many moves. */
const MOVES_PER_CHALLENGER = 2;

/**
 * Callbacks for a group's transitions. A *place* is a state's index within its group, and a *state* is its
 * index within its side.
 */
export interface Moves {
  holds(place: number, nextPlace: number, chance: number): void;
  /**
   * The holder is destroyed, with this chance, from each of places 0 to `lastPlace`. A range such as 3 to 5
   * takes two calls: one with 5, and one with 2 and the chance negated.
   */
  falls(lastPlace: number, enemyState: number, chance: number): void;
}

/** A roster's distinct pairs of attack and defense, each with the chance of drawing such a ship. */
function kindsOf(roster: readonly Ship[]): Challenger[] {
  const total = totalCount(roster);
  return groups(inService(roster), (ship) => fightKey(ship, DUEL_STATS)).map(([, alike]) => ({
    attack: alike[0].attack,
    defense: alike[0].defense,
    chance: totalCount(alike) / total,
  }));
}

/** The lowest attack above 0, or 0 if every ship is unarmed. */
function weakestAttack(kinds: readonly Strength[]): number {
  return min(kinds, ({ attack }) => attack || undefined) ?? 0;
}

function refuse(): never {
  throw new TooMuchWork("These rosters have too many ways to wear a ship down for an exact answer.");
}

/**
 * The battle as a Markov chain. After each duel one ship survives, called the holder, and it fights the next
 * enemy with whatever defense it has left. So a state is the holder and that defense, and a step is one duel.
 * To save memory, the chain has only the states that the first `duels` duels can reach.
 */
export class MarkovChain {
  readonly kinds: BySide<readonly Challenger[]>;
  readonly groups: BySide<ReadonlyMap<number, AttackGroup>>;
  readonly states: BySide<number>;
  readonly #encounters = new Map<AttackGroup, Encounter>();
  #moves = 0;

  constructor(
    rosters: Rosters,
    duels: number,
    readonly maxSeconds = MAX_SECONDS,
  ) {
    this.kinds = bySide((side) => kindsOf(rosters[side]));
    this.groups = bySide((side) => {
      const oneHit = weakestAttack(this.kinds[enemyOf(side)]);
      return new Map(this.kinds[side].map(({ attack }) => [attack, new AttackGroup(side, attack, oneHit)]));
    });
    for (const side of SIDES) {
      this.#spend(MOVES_PER_CHALLENGER * this.groups[side].size * this.kinds[enemyOf(side)].length);
      for (const kind of this.kinds[side]) this.groupOf(side, kind).add(kind.defense);
    }
    this.#explore(duels - 1);
    this.states = bySide((side) =>
      [...this.groups[side].values()].reduce((first, group) => {
        group.settle(first);
        return first + group.defenses.length;
      }, 0),
    );
  }

  groupOf(side: Side, { attack }: Strength): AttackGroup {
    return this.groups[side].get(attack) as AttackGroup;
  }

  /** The state in which this ship is the holder, and is undamaged. */
  freshState(side: Side, ship: Strength): number {
    return this.groupOf(side, ship).stateOf(ship.defense);
  }

  /**
   * Calls `moves` for each of a group's transitions against the ship `given` or, by default, a random enemy.
   * Returns the chance of a stalemate.
   */
  movesOf(group: AttackGroup, moves: Moves, given?: Strength): number {
    const encounter = given
      ? new Encounter(group.attack, [{ ...given, chance: 1 }])
      : this.#encounterOf(group);
    const enemyGroups = this.#groupsOfChallengers(group, encounter);
    encounter.fight(group.defenses, {
      holds: (place, left, chance) => moves.holds(place, group.placeOf(left), chance),
      falls(first, last, kind, left, chance) {
        const state = enemyGroups[kind].stateOf(left);
        moves.falls(last, state, chance);
        if (first > 0) moves.falls(first - 1, state, -chance);
      },
    });
    return encounter.stalemate;
  }

  #encounterOf(group: AttackGroup): Encounter {
    const encounter =
      this.#encounters.get(group) ?? new Encounter(group.attack, this.kinds[enemyOf(group.side)]);
    this.#encounters.set(group, encounter);
    return encounter;
  }

  #groupsOfChallengers({ side }: AttackGroup, { challengers }: Encounter): AttackGroup[] {
    return challengers.map((kind) => this.groupOf(enemyOf(side), kind));
  }

  #spend(moves: number): void {
    this.#moves += moves;
    if (this.#moves > Math.min(2 * MAX_MOVES, this.maxSeconds * MOVES_PER_SECOND)) refuse();
  }

  #explore(depth: number): void {
    const groups = SIDES.flatMap((side) => [...this.groups[side].values()]);
    let states = 0;
    const add = (group: AttackGroup, defense: number): void => {
      const known = group.defenses.length;
      group.add(defense);
      states += group.defenses.length - known;
      if (states > MAX_STATES) refuse();
      this.#spend(1);
    };
    for (let duels = 0; duels < depth; duels++) {
      const news = groups
        .map((group) => ({ group, defenses: group.takeUnexplored() }))
        .filter(({ defenses }) => defenses.length > 0);
      if (news.length === 0) return;
      for (const { group, defenses } of news) {
        const encounter = this.#encounterOf(group);
        const enemyGroups = this.#groupsOfChallengers(group, encounter);
        encounter.fight(defenses, {
          holds: (_, left) => add(group, left),
          falls: (_first, _last, kind, left) => add(enemyGroups[kind], left),
        });
      }
    }
  }
}

/** Throws `TooMuchWork` if a table with this many moves is too large. */
export function checkMoves(moves: number): void {
  if (moves > MAX_MOVES) refuse();
}
