import {
  type IndexedPlacement,
  kindsOf,
  placementsThrough,
  type Rules,
  type ShipShape,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import type { PlacementWeights } from "../inference/prior.ts";
import trained from "./hider.json" with { type: "json" };
import { cellsBeside, contactBetween, type Hider, hiderWeights } from "./hider.ts";
import { perturb } from "./random-field.ts";

/**
 * The standard deviation of the random change to the prior's log weights. A higher value is harder to
 * exploit, but plays worse against ordinary layouts.
 */
const SPREAD = 0.15;

/** Scales the trained hider's log weights, because people favour the edge more than that hider does. */
const STRETCH = 1.1;
const USUAL_HIDER: Hider = { ...trained, placement: trained.placement.map((weight) => STRETCH * weight) };

/** Gives the placement weights for the remaining ships, given the ships `located` so far. */
export type Assumption = (located: readonly IndexedPlacement[]) => PlacementWeights;

/** Draws the weights that the expert assumes of a person in one game. Only the seed can predict them. */
export function drawAssumption(rules: Rules, seed: string, hider: Hider = USUAL_HIDER): Assumption {
  const alone = perturb(rules, hiderWeights(rules, hider), SPREAD, new Random(seed, "prior"));
  const weigh = (shape: ShipShape, located: readonly IndexedPlacement[]): ArrayLike<number> => {
    const weights = Float64Array.from(alone.get(shape) as number[]);
    const through = placementsThrough(rules, shape);
    for (const ship of located) {
      const factor = Math.exp(hider.contact * contactBetween(shape, ship.shape));
      for (const cell of cellsBeside(rules, ship))
        for (const { index } of through[cell]) weights[index] *= factor;
    }
    // Browsers disagree on the last digit of `cos` and `exp`. Rounding lets a seed fix a game in all of them.
    return weights.map(Math.fround);
  };
  const byShipsLocated: PlacementWeights[] = [];
  return (located) => {
    byShipsLocated[located.length] ??= new Map(kindsOf(rules).map((shape) => [shape, weigh(shape, located)]));
    return byShipsLocated[located.length];
  };
}
