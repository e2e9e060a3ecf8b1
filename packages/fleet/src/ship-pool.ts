import type { Random } from "@flotilla/random";
import { countOf, inService, oneOf, type Ship } from "./ship.ts";
import type { StatName } from "./stats.ts";
import { fightKey } from "./stats.ts";

/** Ships that fight and cost alike. */
export interface Kind {
  readonly ship: Ship;
  readonly cost: number;
  /** How many may be used. */
  readonly stock: number;
}

/** The places of a team, in order. Under a budget some may be empty. */
export type Places = readonly (Kind | undefined)[];

export interface Allowance {
  readonly size: number;
  readonly repeats: boolean;
  readonly budget: number | undefined;
  /** The stats that affect a fight. Ships that are equal in these and in cost are one kind. */
  readonly stats: readonly StatName[];
}

const costOf = (places: Places): number => places.reduce((sum, kind) => sum + (kind?.cost ?? 0), 0);

/** The teams that a roster allows. */
export class ShipPool {
  readonly kinds: readonly Kind[];
  readonly size: number;
  readonly #lines = new Map<Kind, readonly Ship[]>();
  readonly #budget: number;

  constructor(
    roster: readonly Ship[],
    readonly allowance: Allowance,
  ) {
    const { size, repeats, budget, stats } = allowance;
    this.size = size;
    // Costs such as 0.1 aren't exact in binary, so the budget is raised very slightly.
    this.#budget = (budget ?? Number.POSITIVE_INFINITY) * (1 + 1e-12);
    const costIn = (ship: Ship): number => (budget === undefined ? 0 : (ship.cost ?? 0));
    const alike = new Map<string, Ship[]>();
    for (const line of inService(roster).filter((ship) => costIn(ship) <= this.#budget)) {
      const key = `${fightKey(line, stats)} ${costIn(line)}`;
      if (!alike.get(key)?.push(line)) alike.set(key, [line]);
    }
    for (const lines of alike.values()) {
      const stock = repeats
        ? size
        : Math.min(
            size,
            lines.reduce((sum, line) => sum + countOf(line), 0),
          );
      this.#lines.set({ ship: lines[0], cost: costIn(lines[0]), stock }, lines);
    }
    this.kinds = [...this.#lines.keys()];
  }

  /** Whether one more of this kind may join. */
  mayAdd(places: Places, kind: Kind): boolean {
    return (
      costOf(places) + kind.cost <= this.#budget && places.filter((used) => used === kind).length < kind.stock
    );
  }

  /**
   * Counts the teams and partial teams. It stops early, with some number above `most`, if there are more than
   * that.
   */
  countTeams(most: number, start: readonly Kind[] = []): number {
    let count = 1;
    for (const kind of start.length < this.size ? this.kinds : []) {
      if (count <= most && this.mayAdd(start, kind)) count += this.countTeams(most - count, [...start, kind]);
    }
    return count;
  }

  /** Takes as many of each kind as it may, in the order given. */
  fill(wanted: readonly Kind[]): Places {
    const places: Kind[] = [];
    for (const kind of wanted)
      while (places.length < this.size && this.mayAdd(places, kind)) places.push(kind);
    return Array.from({ length: this.size }, (_, place) => places[place]);
  }

  /** The team shuffled, with a newcomer added. Other ships are removed until the newcomer fits. */
  shaken(places: Places, newcomer: Kind, random: Random): Places {
    const shaken = random.shuffled(places);
    for (let place = 0; place < shaken.length; place++) {
      shaken[place] = undefined;
      if (this.mayAdd(shaken, newcomer)) return random.shuffled(shaken.with(0, newcomer));
      if (this.allowance.budget === undefined) break;
    }
    return random.shuffled(places);
  }

  /** Turns kinds back into ships. A kind's lines are used in turn, each up to its count. */
  shipsOf(places: Places): Ship[] {
    const used = new Map<Ship, number>();
    return places.flatMap((kind) => {
      const lines = kind && this.#lines.get(kind);
      const line = lines?.find((each) => this.allowance.repeats || (used.get(each) ?? 0) < countOf(each));
      if (!line) return [];
      used.set(line, (used.get(line) ?? 0) + 1);
      return oneOf(line);
    });
  }
}
