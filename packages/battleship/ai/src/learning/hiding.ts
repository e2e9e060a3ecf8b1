import {
  drawLayout,
  hullsOf,
  kindsOf,
  type Layout,
  layoutOf,
  type Rules,
  type Slot,
  slotsOf,
  zoneOf,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { firingTimes, lateness } from "./lateness.ts";
import type { PastGame } from "./memory.ts";

/** A place found later by this share of the board is e times as likely. Lower hides better, and varies less. */
const TEMPERATURE = 0.024;

/** Draws each ship at random, with the odds on the places that this opponent reaches late. */
export function hideFleet(rules: Rules, past: readonly PastGame[], random: Random): Layout {
  const games = past.filter(({ incoming }) => incoming.length > 0).map((game) => firingTimes(rules, game));
  const late = new Map(kindsOf(rules).map((hull) => [hull, lateness(rules, hull, games)]));
  const blocked = new Set<number>();
  const chosen: Slot[] = [];
  // The last ship found ends the game, and that is usually the shortest, so it chooses first.
  const order = [...rules.fleet.keys()].sort((a, b) => rules.fleet[a] - rules.fleet[b]);
  for (const ship of order) {
    const hull = hullsOf(rules)[ship];
    const times = late.get(hull) as number[];
    const slots = slotsOf(rules, hull).filter(({ cells }) => !cells.some((cell) => blocked.has(cell)));
    if (slots.length === 0) return drawLayout(rules, random);
    chosen[ship] = slots[random.weighted(slots.map(({ index }) => Math.exp(times[index] / TEMPERATURE)))];
    for (const cell of zoneOf(rules, chosen[ship])) blocked.add(cell);
  }
  return layoutOf(chosen);
}
