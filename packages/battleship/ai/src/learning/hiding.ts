import {
  drawLayout,
  type IndexedPlacement,
  kindsOf,
  type Layout,
  layoutOf,
  placementsOf,
  type Rules,
  shapesOf,
  zoneOf,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { firingTimes, lateness } from "./lateness.ts";
import type { PastGame } from "./memory.ts";

/**
 * The temperature of the softmax over placements' `lateness`, which is measured as a share of the board's
 * squares. A lower value hides better, but is more predictable.
 */
const TEMPERATURE = 0.024;

/** Draws each ship at random, favouring the placements that this opponent reaches late. */
export function hideFleet(rules: Rules, past: readonly PastGame[], random: Random): Layout {
  const games = past.filter(({ incoming }) => incoming.length > 0).map((game) => firingTimes(rules, game));
  const late = new Map(kindsOf(rules).map((shape) => [shape, lateness(rules, shape, games)]));
  const blocked = new Set<number>();
  const chosen: IndexedPlacement[] = [];
  // The last ship found ends the game, and is usually the shortest, so the shortest is placed first.
  const order = [...rules.fleet.keys()].sort((a, b) => rules.fleet[a] - rules.fleet[b]);
  for (const ship of order) {
    const shape = shapesOf(rules)[ship];
    const times = late.get(shape) as number[];
    const placements = placementsOf(rules, shape).filter(
      ({ cells }) => !cells.some((cell) => blocked.has(cell)),
    );
    if (placements.length === 0) return drawLayout(rules, random);
    chosen[ship] =
      placements[random.weighted(placements.map(({ index }) => Math.exp(times[index] / TEMPERATURE)))];
    for (const cell of zoneOf(rules, chosen[ship])) blocked.add(cell);
  }
  return layoutOf(chosen);
}
