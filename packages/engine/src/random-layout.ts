import type { Random } from "@flotilla/random";
import { type Layout, squaresOf } from "./layout.ts";
import { packFleet } from "./pack-fleet.ts";
import { RuleError } from "./rule-error.ts";
import type { Rules } from "./rules.ts";
import { placementOf, type Slot, slotsOf } from "./slots.ts";
import { cellOf } from "./square.ts";

/** The Russian fleet needs about 4,000 tries, so it reaches this cap once in 10^21 layouts. */
const MAX_TRIES = 200_000;

export interface DrawnLayout {
  readonly layout: Layout;
  /** False when the fleet was too crowded to draw fairly, and a search placed it. */
  readonly uniform: boolean;
}

function slotsAround(rules: Rules, placed: Layout): (readonly Slot[])[] {
  return rules.fleet.map((length, ship) => {
    const slots = slotsOf(rules, length);
    if (ship >= placed.length) return slots;
    const cells = squaresOf(placed[ship], length).map((square) => cellOf(rules, square));
    return slots.filter((slot) => slot.cells.every((cell, step) => cell === cells[step]));
  });
}

function isBlocked({ first, last, stride }: Slot, blockedInTry: readonly number[], attempt: number): boolean {
  for (let cell = first; cell <= last; cell += stride) if (blockedInTry[cell] === attempt) return true;
  return false;
}

/**
 * Uniform over the legal layouts that take each ship from its options, or nothing past the cap on
 * tries. Any clash throws the whole fleet away: redrawing only the ship that clashed would be biased.
 */
export function drawAmong(
  rules: Rules,
  options: readonly (readonly Slot[])[],
  random: Random,
): Layout | undefined {
  const blockedInTry = new Array<number>(rules.rows * rules.cols).fill(0);
  const chosen: Slot[] = [];
  for (let attempt = 1; attempt <= MAX_TRIES; attempt++) {
    for (let ship = 0; ship < options.length; ship++) {
      const slot = random.pick(options[ship]);
      if (isBlocked(slot, blockedInTry, attempt)) break;
      for (const cell of rules.touching ? slot.cells : slot.halo) blockedInTry[cell] = attempt;
      chosen[ship] = slot;
      if (ship === options.length - 1) return chosen.map(placementOf);
    }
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
      : `No layout was found for the fleet ${rules.fleet.join(",")} on ${rules.rows}x${rules.cols}. ` +
          "Use a bigger board or a smaller fleet.",
  );
}
