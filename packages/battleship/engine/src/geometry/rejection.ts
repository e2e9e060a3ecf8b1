import type { Random } from "@flotilla/random";
import type { Rules } from "../rules.ts";
import type { Layout } from "./layout.ts";
import type { IndexedPlacement } from "./placement-table.ts";
import { layoutOf, zoneOf } from "./placement-table.ts";
import { hasMarkUnder } from "./sums.ts";

/** For each ship, the placements that it may take. */
export type Options = readonly (readonly IndexedPlacement[])[];

/** Makes at most this many tries at a legal layout. */
export type Rejection = (random: Random, tries: number) => Layout | undefined;

/**
 * Rejection sampling: each ship takes a random place, and any clash throws the whole fleet away.
 * Redrawing only the ship that clashed would favour some layouts. With `weights`, one for each
 * option, a layout is as likely as its ships' weights multiplied.
 */
export function shipByShip(
  rules: Rules,
  options: Options,
  weights?: readonly (readonly number[])[],
): Rejection {
  return (random, tries) => {
    const blockedInTry = new Array<number>(rules.rows * rules.cols).fill(0);
    const chosen: IndexedPlacement[] = [];
    for (let attempt = 1; attempt <= tries; attempt++) {
      let ship = 0;
      for (; ship < options.length; ship++) {
        const placement = weights
          ? options[ship][random.weighted(weights[ship])]
          : random.pick(options[ship]);
        if (hasMarkUnder(placement, blockedInTry, attempt)) break;
        const zone = zoneOf(rules, placement);
        for (let step = 0; step < zone.length; step++) blockedInTry[zone[step]] = attempt;
        chosen[ship] = placement;
      }
      if (ship === options.length) return layoutOf(chosen);
    }
    return undefined;
  };
}
