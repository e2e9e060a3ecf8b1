import type { Random } from "@flotilla/random";
import { RuleError } from "../rule-error.ts";
import { makeFleet, type Rules } from "../rules.ts";
import { hullsOf } from "./hull.ts";
import type { Layout } from "./layout.ts";
import { packFleet } from "./pack-fleet.ts";
import { squaresOf } from "./placement.ts";
import { layoutOf, type Slot, slotOn, slotsOf, zoneOf } from "./slots.ts";
import { cellOf } from "./square.ts";
import { hasMarkUnder } from "./sums.ts";

/** The Russian fleet needs about 4,000 tries, so it reaches this cap once in 10^21 layouts. */
const MAX_TRIES = 200_000;

export interface DrawnLayout {
  readonly layout: Layout;
  /** False when the fleet was too crowded to draw fairly, and a search placed it. */
  readonly uniform: boolean;
}

function slotsAround(rules: Rules, placed: Layout): (readonly Slot[])[] {
  return hullsOf(rules).map((hull, ship) => {
    if (ship >= placed.length) return slotsOf(rules, hull);
    const cells = squaresOf(placed[ship], hull.size).map((square) => cellOf(rules, square));
    return [slotOn(rules, hull, cells) as Slot];
  });
}

/**
 * Uniform over the legal layouts that take each ship from its options, or nothing past the cap on
 * tries. Any clash throws the whole fleet away: redrawing only the ship that clashed would be biased.
 */
export function drawAmong(
  rules: Rules,
  options: readonly (readonly Slot[])[],
  random: Random,
  /** For each ship, how likely each option is. A layout is then as likely as its ships' weights multiplied. */
  weights?: readonly (readonly number[])[],
): Layout | undefined {
  const blockedInTry = new Array<number>(rules.rows * rules.cols).fill(0);
  const chosen: Slot[] = [];
  for (let attempt = 1; attempt <= MAX_TRIES; attempt++) {
    let ship = 0;
    for (; ship < options.length; ship++) {
      const slot = weights ? options[ship][random.weighted(weights[ship])] : random.pick(options[ship]);
      if (hasMarkUnder(slot, blockedInTry, attempt)) break;
      const zone = zoneOf(rules, slot);
      for (let step = 0; step < zone.length; step++) blockedInTry[zone[step]] = attempt;
      chosen[ship] = slot;
    }
    if (ship === options.length) return layoutOf(chosen);
  }
  return undefined;
}

/** A random legal layout that starts with the ships already `placed`. */
export function drawLayout(rules: Rules, random: Random, placed: Layout = []): DrawnLayout {
  const drawn = drawAmong(rules, slotsAround(rules, placed), random);
  if (drawn) return { layout: drawn, uniform: true };
  const packed = packFleet(rules, random, placed);
  if (packed) return { layout: packed, uniform: false };
  throw new RuleError(
    placed.length > 0
      ? "No layout was found around the ships already placed. Undo one and try again."
      : `No layout was found for the fleet ${makeFleet(rules)} on ${rules.rows}x${rules.cols}. ` +
          "Use a bigger board or a smaller fleet.",
  );
}
