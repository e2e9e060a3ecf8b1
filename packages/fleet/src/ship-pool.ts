import type { Random } from "@flotilla/random";
import { group, sum } from "d3-array";
import { countOf, inService, oneOf, type Ship, totalCount } from "./ship.ts";
import { fightKey, type StatName } from "./stats.ts";
import { withRoundingRoom } from "./teams.ts";

/** A group of interchangeable ships, with the same combat stats and the same cost. */
export interface Kind {
  readonly ship: Ship;
  readonly cost: number;
  /** The most ships of this kind that a team may have. */
  readonly stock: number;
}

/** The kind of ship at each position in a team. Under a budget, some positions may be empty. */
export type Places = readonly (Kind | undefined)[];

export interface TeamLimits {
  readonly size: number;
  readonly repeats: boolean;
  readonly budget: number | undefined;
  /** The stats that affect a fight. Ships that are equal in these and in cost are one kind. */
  readonly stats: readonly StatName[];
}

const costOf = (places: Places): number => sum(places, (kind) => kind?.cost ?? 0);

/** The ships that a team may be picked from, grouped into kinds, and the limits on that team. */
export class ShipPool {
  readonly kinds: readonly Kind[];
  readonly size: number;
  readonly #lines = new Map<Kind, readonly Ship[]>();
  readonly #budget: number;

  constructor(
    roster: readonly Ship[],
    readonly limits: TeamLimits,
  ) {
    const { size, repeats, budget, stats } = limits;
    this.size = size;
    this.#budget = withRoundingRoom(budget ?? Number.POSITIVE_INFINITY);
    const costIn = (ship: Ship): number => (budget === undefined ? 0 : (ship.cost ?? 0));
    const affordable = inService(roster).filter((ship) => costIn(ship) <= this.#budget);
    for (const [, lines] of group(affordable, (line) => `${fightKey(line, stats)} ${costIn(line)}`)) {
      const stock = repeats ? size : Math.min(size, totalCount(lines));
      this.#lines.set({ ship: lines[0], cost: costIn(lines[0]), stock }, lines);
    }
    this.kinds = [...this.#lines.keys()];
  }

  /** Whether the budget and the stock allow the team one more ship of this kind. */
  mayAdd(places: Places, kind: Kind): boolean {
    return (
      costOf(places) + kind.cost <= this.#budget && places.filter((used) => used === kind).length < kind.stock
    );
  }

  /** The kinds that could be added next to this partial team. There are none once it is full. */
  choicesAfter(start: readonly Kind[]): Kind[] {
    return start.length < this.size ? this.kinds.filter((kind) => this.mayAdd(start, kind)) : [];
  }

  /** Counts the teams and partial teams, but stops as soon as the count is above `most`. */
  countTeams(most: number, start: readonly Kind[] = []): number {
    let count = 1;
    for (const kind of this.choicesAfter(start))
      if (count <= most) count += this.countTeams(most - count, [...start, kind]);
    return count;
  }

  /** Builds a team by taking as many of each kind as the limits allow, in the order of `wanted`. */
  fill(wanted: readonly Kind[]): Places {
    const places: Kind[] = [];
    for (const kind of wanted)
      while (places.length < this.size && this.mayAdd(places, kind)) places.push(kind);
    return Array.from({ length: this.size }, (_, place) => places[place]);
  }

  /** Shuffles the team and adds `newcomer`, removing other ships to make room. It may still not fit. */
  perturbed(places: Places, newcomer: Kind, random: Random): Places {
    const team = random.shuffled(places);
    for (let place = 0; place < team.length; place++) {
      team[place] = undefined;
      if (this.mayAdd(team, newcomer)) return random.shuffled(team.with(0, newcomer));
      if (this.limits.budget === undefined) break;
    }
    return random.shuffled(places);
  }

  /** Turns kinds back into ships. The roster lines of a kind are used in turn, each up to its count. */
  shipsOf(places: Places): Ship[] {
    const used = new Map<Ship, number>();
    return places.flatMap((kind) => {
      const lines = kind && this.#lines.get(kind);
      const line = lines?.find((each) => this.limits.repeats || (used.get(each) ?? 0) < countOf(each));
      if (!line) return [];
      used.set(line, (used.get(line) ?? 0) + 1);
      return oneOf(line);
    });
  }
}
