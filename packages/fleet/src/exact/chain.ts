import { TooMuchWork } from "../fleet-error.ts";
import {
  type BySide,
  bySide,
  countOf,
  enemyOf,
  inService,
  type Rosters,
  type Ship,
  SIDES,
  type Side,
  type Strength,
  totalCount,
} from "../ship.ts";
import { type Challenger, Encounter } from "./encounter.ts";
import { Tier } from "./tier.ts";

/** Each takes 16 bytes in a score table. */
const MAX_MOVES = 30_000_000;
const MAX_STATES = 1_000_000;
/** Weighing a challenger against a tier costs about as much as this many moves. */
const MOVES_A_CHALLENGER = 2;

/** Hears a tier's moves. A *place* numbers a state within its tier, and a *state* within its side. */
export interface Moves {
  holds(place: number, nextPlace: number, chance: number): void;
  /** The chance applies to the sum over every place up to `lastPlace`. It is negative where it takes back the first few. */
  falls(lastPlace: number, enemyState: number, chance: number): void;
}

/** A roster's distinct strengths, each with its share of the ships. */
export function kindsOf(roster: readonly Ship[]): Challenger[] {
  const total = totalCount(roster);
  const counts = new Map<string, Strength & { count: number }>();
  for (const ship of inService(roster)) {
    const key = `${ship.attack} ${ship.defense}`;
    counts.set(key, { ...ship, count: countOf(ship) + (counts.get(key)?.count ?? 0) });
  }
  return [...counts.values()].map(({ attack, defense, count }) => ({
    attack,
    defense,
    chance: count / total,
  }));
}

function weakestAttack(kinds: readonly Strength[]): number {
  return kinds.reduce((least, { attack }) => (attack > 0 && (attack < least || !least) ? attack : least), 0);
}

function refuse(): never {
  throw new TooMuchWork("These rosters have too many ways to wear a ship down for an exact answer.");
}

/**
 * The battle as a Markov chain. A state is the ship that holds the field, with the defense it has
 * left, and a step is its duel with a fresh enemy. Only the states that `duels` duels can reach are kept.
 */
export class Chain {
  readonly kinds: BySide<readonly Challenger[]>;
  readonly tiers: BySide<ReadonlyMap<number, Tier>>;
  readonly states: BySide<number>;
  readonly #encounters = new Map<Tier, Encounter>();
  #moves = 0;

  constructor(rosters: Rosters, duels: number) {
    this.kinds = bySide((side) => kindsOf(rosters[side]));
    this.tiers = bySide((side) => {
      const oneHit = weakestAttack(this.kinds[enemyOf(side)]);
      return new Map(this.kinds[side].map(({ attack }) => [attack, new Tier(side, attack, oneHit)]));
    });
    for (const side of SIDES) {
      this.#spend(MOVES_A_CHALLENGER * this.tiers[side].size * this.kinds[enemyOf(side)].length);
      for (const kind of this.kinds[side]) this.tierOf(side, kind).add(kind.defense);
    }
    this.#explore(duels - 1);
    this.states = bySide((side) =>
      [...this.tiers[side].values()].reduce((first, tier) => {
        tier.settle(first);
        return first + tier.defenses.length;
      }, 0),
    );
  }

  tierOf(side: Side, { attack }: Strength): Tier {
    return this.tiers[side].get(attack) as Tier;
  }

  /** The state in which a ship holds the field undamaged. */
  freshState(side: Side, ship: Strength): number {
    return this.tierOf(side, ship).stateOf(ship.defense);
  }

  /** Tells a tier's moves against one given ship or, by default, a random one. Returns the chance of a stalemate. */
  movesOf(tier: Tier, moves: Moves, given?: Strength): number {
    const encounter = given ? new Encounter(tier.attack, [{ ...given, chance: 1 }]) : this.#encounterOf(tier);
    const enemyTiers = this.#tiersOfChallengers(tier, encounter);
    encounter.fight(tier.defenses, {
      holds: (place, left, chance) => moves.holds(place, tier.placeOf(left), chance),
      falls(first, last, kind, left, chance) {
        const state = enemyTiers[kind].stateOf(left);
        moves.falls(last, state, chance);
        if (first > 0) moves.falls(first - 1, state, -chance);
      },
    });
    return encounter.stalemate;
  }

  #encounterOf(tier: Tier): Encounter {
    const encounter =
      this.#encounters.get(tier) ?? new Encounter(tier.attack, this.kinds[enemyOf(tier.side)]);
    this.#encounters.set(tier, encounter);
    return encounter;
  }

  #tiersOfChallengers({ side }: Tier, { challengers }: Encounter): Tier[] {
    return challengers.map((kind) => this.tierOf(enemyOf(side), kind));
  }

  #spend(moves: number): void {
    this.#moves += moves;
    if (this.#moves > 2 * MAX_MOVES) refuse();
  }

  #explore(depth: number): void {
    const tiers = SIDES.flatMap((side) => [...this.tiers[side].values()]);
    let states = 0;
    const add = (tier: Tier, defense: number): void => {
      const known = tier.defenses.length;
      tier.add(defense);
      states += tier.defenses.length - known;
      if (states > MAX_STATES) refuse();
      this.#spend(1);
    };
    for (let duels = 0; duels < depth; duels++) {
      const news = tiers
        .map((tier) => ({ tier, defenses: tier.takeUnexplored() }))
        .filter(({ defenses }) => defenses.length > 0);
      if (news.length === 0) return;
      for (const { tier, defenses } of news) {
        const encounter = this.#encounterOf(tier);
        const enemyTiers = this.#tiersOfChallengers(tier, encounter);
        encounter.fight(defenses, {
          holds: (_, left) => add(tier, left),
          falls: (_first, _last, kind, left) => add(enemyTiers[kind], left),
        });
      }
    }
  }
}

/** Refuses once a table of moves has grown to this many. */
export function checkMoves(moves: number): void {
  if (moves > MAX_MOVES) refuse();
}
