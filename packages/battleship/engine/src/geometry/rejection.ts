import type { Random } from "@flotilla/random";
import type { Rules } from "../rules.ts";
import type { Layout } from "./layout.ts";
import { type IndexedPlacement, layoutOf, zoneOf } from "./placement-table.ts";
import { hasMarkUnder } from "./sums.ts";

/** For each ship, the placements that it may take. */
export type Options = readonly (readonly IndexedPlacement[])[];

/** A rejection sampler. It returns a legal layout, or `undefined` if all of its `tries` fail. */
export type RejectionSampler = (random: Random, tries: number) => Layout | undefined;

/**
 * Rejection sampling: each ship takes a random placement, and any clash restarts the whole fleet. Redrawing
 * only the ship that clashed would favour some layouts. With `weights`, one for each option, a layout's
 * probability is proportional to the product of its placements' weights.
 */
export function shipByShip(
  rules: Rules,
  options: Options,
  weights?: readonly (readonly number[])[],
): RejectionSampler {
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
