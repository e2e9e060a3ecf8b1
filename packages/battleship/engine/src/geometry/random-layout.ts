import { Random } from "@flotilla/random";
import { RuleError } from "../rule-error.ts";
import { formatFleet, type Rules } from "../rules.ts";
import { largestShipsFirst } from "./crowded-rejection.ts";
import type { Layout } from "./layout.ts";
import { packFleet } from "./pack-fleet.ts";
import { squaresOf } from "./placement.ts";
import { findPlacement, type IndexedPlacement, placementsOf } from "./placement-table.ts";
import { type Options, type RejectionSampler, shipByShip } from "./rejection.ts";
import { shapesOf } from "./ship-shape.ts";
import { cellOf } from "./square.ts";

/** A sampler is fast enough if it finds `TEST_LAYOUTS` layouts in a row, each within `TEST_TRIES` tries. */
const TEST_LAYOUTS = 8;
const TEST_TRIES = 200_000;
const TRIES_AROUND_PLACED_SHIPS = 200_000;
const CACHED_SAMPLERS = 8;

export type Sampler = (random: Random) => Layout;

/**
 * Turns `rejection` into a sampler if it is fast enough. The speed test has a fixed seed, so its result never
 * depends on the user's seed.
 */
function ifQuick(rejection: RejectionSampler): Sampler | undefined {
  const random = new Random("test of speed");
  for (let found = 0; found < TEST_LAYOUTS; found++) if (!rejection(random, TEST_TRIES)) return undefined;
  return (own) => rejection(own, Number.POSITIVE_INFINITY) as Layout;
}

function everyPlace(rules: Rules): Options {
  return shapesOf(rules).map((shape) => placementsOf(rules, shape));
}

/**
 * Makes a sampler that is uniform over the legal layouts in which each ship takes one of its `options`.
 * Returns `undefined` if such layouts are too rare to find quickly.
 */
export function samplerAmong(rules: Rules, options: Options): Sampler | undefined {
  return ifQuick(shipByShip(rules, options)) ?? ifQuick(largestShipsFirst(rules, options));
}

/**
 * Makes a sampler that draws a layout in proportion to the product of its placements' weights.
 * `weights[ship]` has one weight for each entry of `placementsOf`.
 */
export function weightedSampler(rules: Rules, weights: readonly (readonly number[])[]): Sampler | undefined {
  return ifQuick(shipByShip(rules, everyPlace(rules), weights));
}

const samplers = new Map<string, Sampler | undefined>();

/** Draws uniformly among all legal layouts. Returns `undefined` if the fleet is too crowded for that. */
export function uniformSampler(rules: Rules): Sampler | undefined {
  const key = `${rules.rows} ${rules.cols} ${rules.touching} ${formatFleet(rules)}`;
  if (!samplers.has(key)) {
    if (samplers.size >= CACHED_SAMPLERS) samplers.clear();
    samplers.set(key, samplerAmong(rules, everyPlace(rules)));
  }
  return samplers.get(key);
}

/** Finds a legal layout even for a very crowded fleet, but some layouts are likelier than others. */
export function searchLayout(rules: Rules, random: Random, placed: Layout = []): Layout {
  const packed = packFleet(rules, random, placed);
  if (packed) return packed;
  throw new RuleError(
    placed.length > 0
      ? "No layout was found around the ships already placed. Undo one and try again."
      : `No layout was found for the fleet ${formatFleet(rules)} on ${rules.rows}x${rules.cols}. ` +
          "Use a bigger board or a smaller fleet.",
  );
}

function placesAround(rules: Rules, placed: Layout): Options {
  return shapesOf(rules).map((shape, ship) => {
    if (ship >= placed.length) return placementsOf(rules, shape);
    const cells = squaresOf(placed[ship], shape.size).map((square) => cellOf(rules, square));
    return [findPlacement(rules, shape, cells) as IndexedPlacement];
  });
}

/** Draws a layout that includes the ships already `placed`. The draw is uniform wherever possible. */
export function drawLayout(rules: Rules, random: Random, placed: Layout = []): Layout {
  const drawn =
    placed.length === 0
      ? uniformSampler(rules)?.(random)
      : shipByShip(rules, placesAround(rules, placed))(random, TRIES_AROUND_PLACED_SHIPS);
  return drawn ?? searchLayout(rules, random, placed);
}
